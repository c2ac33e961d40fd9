import { generateKeyPairSync, sign } from "node:crypto";

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}
const sequence = (...parts) => der(0x30, ...parts);
const oid = (hex) => der(6, Buffer.from(hex, "hex"));
const named = (name) => sequence(der(0x31, sequence(oid("550403"), der(12, name))));

const ECDSA_SHA256 = sequence(oid("2a8648ce3d040302"));
const IS_CA = sequence(oid("551d13"), der(4, sequence(der(1, [255]))));
const FOR_LOOPBACK = sequence(oid("551d11"), der(4, sequence(der(0x87, [127, 0, 0, 1]), der(0x82, "mcp.test"))));

function certificate(subject, publicKey, signer, extension) {
  const body = sequence(
    der(0xa0, der(2, [2])),
    der(2, [subject.length]),
    ECDSA_SHA256,
    named("Test CA"),
    sequence(der(23, "200101000000Z"), der(24, "99991231235959Z")),
    named(subject),
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, sequence(extension)),
  );
  const signed = sequence(body, ECDSA_SHA256, der(3, [0], sign("sha256", body, signer)));
  return `-----BEGIN CERTIFICATE-----\n${signed.toString("base64").replace(/.{1,64}/g, "$&\n")}-----END CERTIFICATE-----\n`;
}

/** A fresh private CA, and a certificate from it for 127.0.0.1 and mcp.test. Node can read X.509 but not write it. */
export function privateCa() {
  const [ca, server] = [0, 1].map(() => generateKeyPairSync("ec", { namedCurve: "P-256" }));
  return {
    ca: certificate("Test CA", ca.publicKey, ca.privateKey, IS_CA),
    cert: certificate("Test server", server.publicKey, ca.privateKey, FOR_LOOPBACK),
    key: server.privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
