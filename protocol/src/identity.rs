//! How a server proves which one it is, so that a client sends a token only to its issuer.

use ring::signature::{ED25519, Ed25519KeyPair, KeyPair, UnparsedPublicKey};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A client's fresh random challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Nonce(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub [u8; 16],
);

impl Nonce {
    fn challenge(&self) -> String {
        format!("blackjack/1/identity\n{}\n", hex::encode(self.0))
    }
}

/// A server's Ed25519 public key, which stays the same at any address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ServerKey(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    [u8; 32],
);

impl std::fmt::Display for ServerKey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A server's answer to a [`Nonce`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Identity {
    server: ServerKey,
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    signature: Vec<u8>,
}

impl Identity {
    /// The server's key, if this answers `nonce`.
    pub fn verify(&self, nonce: &Nonce) -> Option<ServerKey> {
        let key = UnparsedPublicKey::new(&ED25519, self.server.0);
        key.verify(nonce.challenge().as_bytes(), &self.signature).ok().map(|()| self.server)
    }
}

/// The private half of a [`ServerKey`].
#[derive(Debug)]
pub struct SigningKey(Ed25519KeyPair);

impl SigningKey {
    /// The key that follows from 32 secret bytes.
    pub fn new(seed: &[u8; 32]) -> Self {
        Self(Ed25519KeyPair::from_seed_unchecked(seed).expect("any 32 bytes are a seed"))
    }

    /// Answers a client's challenge.
    pub fn answer(&self, nonce: &Nonce) -> Identity {
        let public = self.0.public_key().as_ref().try_into().expect("the key has 32 bytes");
        let signature = self.0.sign(nonce.challenge().as_bytes()).as_ref().to_vec();
        Identity { server: ServerKey(public), signature }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_holds_for_one_nonce_and_one_key() {
        let (nonce, other_nonce) = (Nonce([1; 16]), Nonce([2; 16]));
        let real = SigningKey::new(&[1; 32]).answer(&nonce);
        assert_eq!(real.verify(&nonce), Some(real.server));
        assert_eq!(real.verify(&other_nonce), None);

        let impostor = Identity { server: real.server, ..SigningKey::new(&[2; 32]).answer(&nonce) };
        assert_eq!(impostor.verify(&nonce), None);
    }
}
