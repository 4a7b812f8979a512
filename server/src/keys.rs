//! Tokens, table codes and the server's identity, which all follow from one stored secret.

use blackjack_protocol::{Identity, Nonce, PlayerId, Sensitive, SigningKey, TableId};
use ring::{
    digest::{SHA256, digest},
    hmac,
    rand::{SecureRandom, SystemRandom},
};

/// Digits and letters that are not mistaken for one another: no 0, 1, i, l, o or u.
const ALPHABET: &[u8; 30] = b"23456789abcdefghjkmnpqrstvwxyz";

const ID_CHARS: usize = 6;

/// 59 bits.
const CODE_CHARS: usize = 12;

const OPERATOR_KEY_CHARS: usize = 20;

/// What a server keeps in its store, and derives every key from.
pub(crate) type ServerSecret = [u8; 32];

/// Stands for a client's address in the store, and cannot be turned back without the secret.
pub(crate) type AddressHash = [u8; 32];

/// Bytes from the system's generator.
pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    SystemRandom::new().fill(&mut bytes).expect("the system has a random generator");
    bytes
}

pub(crate) fn random_table_id() -> TableId {
    spell(random(), ID_CHARS).parse().expect("the alphabet is lower-case letters and digits")
}

#[derive(Debug)]
pub(crate) struct Keys {
    secret: hmac::Key,
    identity: SigningKey,
    operator: Sensitive,
}

impl Keys {
    pub(crate) fn new(secret: &ServerSecret, operator: Option<Sensitive>) -> Self {
        let secret = hmac::Key::new(hmac::HMAC_SHA256, secret);
        let derived = || readable(derive(&secret, "operator", &[]), OPERATOR_KEY_CHARS);
        Self {
            identity: SigningKey::new(&derive(&secret, "identity", &[])),
            operator: operator.unwrap_or_else(derived),
            secret,
        }
    }

    pub(crate) fn identify(&self, nonce: &Nonce) -> Identity {
        self.identity.answer(nonce)
    }

    pub(crate) fn operator_key(&self) -> &Sensitive {
        &self.operator
    }

    pub(crate) fn is_operator_key(&self, key: &Sensitive) -> bool {
        same_secret(key, &self.operator)
    }

    /// A key for another `purpose`, which is the same on every server of one store.
    pub(crate) fn derive(&self, purpose: &str) -> [u8; 32] {
        derive(&self.secret, purpose, &[])
    }

    pub(crate) fn hash_address(&self, address: impl std::fmt::Display) -> AddressHash {
        derive(&self.secret, "address", address.to_string().as_bytes())
    }

    /// The code of a private table, for its current `invitation`.
    pub(crate) fn table_code(&self, table: &TableId, invitation: u64) -> Sensitive {
        let subject = format!("{table} {invitation}");
        readable(derive(&self.secret, "code", subject.as_bytes()), CODE_CHARS)
    }

    /// A new player. The token carries its own seal, so a player costs no row until they sit down,
    /// and then only their id is stored, which is a hash of the token.
    pub(crate) fn new_player(&self) -> (PlayerId, Sensitive) {
        let token = self.token(&random());
        (player_of(&token), token)
    }

    /// The player who holds `public_key`. Their token is the same on every server of one store.
    pub(crate) fn player_with_key(&self, public_key: &[u8]) -> (PlayerId, Sensitive) {
        let bits = derive(&self.secret, "public key", public_key);
        let token = self.token(bits.first_chunk().expect("16 of 32 bytes"));
        (player_of(&token), token)
    }

    /// The player that this server gave `token` to.
    pub(crate) fn recognise(&self, token: &Sensitive) -> Option<PlayerId> {
        let mut random = [0; 16];
        hex::decode_to_slice(token.expose().get(..32)?, &mut random).ok()?;
        same_secret(token, &self.token(&random)).then(|| player_of(token))
    }

    fn token(&self, random: &[u8; 16]) -> Sensitive {
        let seal = derive(&self.secret, "token", random);
        (hex::encode(random) + &hex::encode(&seal[..16])).into()
    }
}

/// What a table is looked up by, so that the store holds no code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct CodeHash(pub(crate) [u8; 32]);

impl CodeHash {
    pub(crate) fn of(code: &Sensitive) -> Self {
        Self(sha256(&bare(code)))
    }
}

/// The id that `code` is, if it is short enough to be one. Anything longer is a secret.
pub(crate) fn as_table_id(code: &Sensitive) -> Option<TableId> {
    Some(bare(code)).filter(|bare| bare.len() <= ID_CHARS)?.parse().ok()
}

/// Whether any table could have `word` as its code.
pub(crate) fn could_be_code(word: &Sensitive) -> bool {
    let bare = bare(word);
    let is_spelled = bare.bytes().all(|byte| ALPHABET.contains(&byte));
    bare == TableId::main().as_str() || (is_spelled && [ID_CHARS, CODE_CHARS].contains(&bare.len()))
}

/// A code without what reading it aloud loses: case, dashes and spaces.
fn bare(code: &Sensitive) -> String {
    let kept = code.expose().chars().filter(|it| *it != '-' && !it.is_whitespace());
    kept.map(|it| it.to_ascii_lowercase()).collect()
}

fn derive(secret: &hmac::Key, purpose: &str, subject: &[u8]) -> [u8; 32] {
    let message = [b"blackjack/1/", purpose.as_bytes(), b"\n", subject].concat();
    hmac::sign(secret, &message).as_ref().try_into().expect("SHA-256 gives 32 bytes")
}

fn sha256(text: &str) -> [u8; 32] {
    digest(&SHA256, text.as_bytes()).as_ref().try_into().expect("SHA-256 gives 32 bytes")
}

/// Compares hashes, so that the time taken says nothing about the secret.
fn same_secret(given: &Sensitive, real: &Sensitive) -> bool {
    sha256(given.expose()) == sha256(real.expose())
}

fn player_of(token: &Sensitive) -> PlayerId {
    PlayerId::from(*sha256(token.expose()).first_chunk().expect("a hash has more than 8 bytes"))
}

/// `bits` has far more states than the result, so no spelling is measurably likelier.
fn spell(bits: [u8; 16], chars: usize) -> String {
    let base = ALPHABET.len() as u128;
    let rests = std::iter::successors(Some(u128::from_be_bytes(bits)), |rest| Some(rest / base));
    rests.take(chars).map(|rest| char::from(ALPHABET[(rest % base) as usize])).collect()
}

/// In groups of four, such as `k7mq-2xfd-9hwa`.
fn readable(bits: [u8; 32], chars: usize) -> Sensitive {
    let spelled = spell(*bits.first_chunk().expect("16 of 32 bytes"), chars);
    let groups: Vec<_> = (0..chars).step_by(4).map(|at| &spelled[at..at + 4]).collect();
    groups.join("-").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_good_only_unchanged_and_at_the_server_that_gave_it() {
        let (keys, other) = (Keys::new(&[1; 32], None), Keys::new(&[2; 32], None));
        let (player, token) = keys.new_player();
        assert_eq!(Keys::new(&[1; 32], None).recognise(&token), Some(player));
        assert_eq!(other.recognise(&token), None);
        let text = token.expose();
        for wrong in ["", &text[..32], &text[1..], &text.to_uppercase(), &"가".repeat(40)] {
            assert_eq!(keys.recognise(&wrong.into()), None);
        }
    }

    #[test]
    fn a_public_key_has_one_token_at_each_store_for_good() {
        let (keys, other) = (Keys::new(&[1; 32], None), Keys::new(&[2; 32], None));
        let (player, token) = keys.player_with_key(b"key");
        assert_eq!(keys.recognise(&token), Some(player));
        assert_eq!(&token.expose()[..32], "73919ae7b0812bbb559fa2d73d0b526d");
        assert_ne!(keys.player_with_key(b"another").0, player);
        assert_ne!(other.player_with_key(b"key").0, player);
    }

    #[test]
    fn a_code_survives_being_read_aloud() {
        let code = Keys::new(&[1; 32], None).table_code(&TableId::main(), 0);
        let heard = code.expose().to_uppercase().replace('-', " ");
        assert_eq!(CodeHash::of(&heard.into()), CodeHash::of(&code));
        assert_eq!(as_table_id(&code), None);
        assert_eq!(as_table_id(&" MAIN".into()), Some(TableId::main()));
    }
}
