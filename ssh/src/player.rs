//! Where a login leads, and as whom.

use blackjack_cli_client::{TokenError, TokenStore};
use blackjack_protocol::{Name, Refusal, Sensitive, ServerKey, TableId};
use blackjack_server::Visitor;

use crate::handler::Login;

#[derive(Debug)]
pub(crate) struct Player {
    /// `None` leads where a bare address does.
    pub(crate) code: Option<Sensitive>,
    /// The name that their key has at that table.
    pub(crate) name: Option<Name>,
    pub(crate) tokens: KeyToken,
}

impl Player {
    pub(crate) async fn of(login: &Login, visitor: &Visitor) -> Result<Self, Refusal> {
        let user = Sensitive::from(login.user.to_lowercase());
        // A mistyped invitation goes to the server as it is, which refuses it and counts it.
        let is_code = is_written_as_code(&login.user) || visitor.try_code(&user).await?;
        let (code, offer) =
            if is_code { (Some(user), None) } else { (None, login.user.parse().ok()) };
        let Some(key) = &login.key else {
            return Ok(Self { code, name: None, tokens: KeyToken { token: None, offer } });
        };
        let table = code.clone().unwrap_or_else(|| TableId::main().as_str().into());
        let (token, name) = visitor.recognise(key.as_bytes(), &table).await?;
        Ok(Self { code, name, tokens: KeyToken { token: Some(token), offer } })
    }
}

/// Whether `user` has the form of a private table's code, `k7mq-2xfd-9hwa`.
fn is_written_as_code(user: &str) -> bool {
    user.split('-').map(str::len).eq([4; 3])
        && user.bytes().all(|byte| byte == b'-' || byte.is_ascii_alphanumeric())
}

/// The token that follows from a key, under any name. A guest has none, and nothing is stored.
#[derive(Debug)]
pub(crate) struct KeyToken {
    token: Option<Sensitive>,
    offer: Option<Name>,
}

impl TokenStore for KeyToken {
    fn token(&self, _: ServerKey, _: &Name) -> Result<Option<Sensitive>, TokenError> {
        Ok(self.token.clone())
    }

    fn suggest_name(&self, _: ServerKey) -> Result<Option<Name>, TokenError> {
        Ok(self.offer.clone())
    }

    fn save(&mut self, _: ServerKey, _: &Name, _: &Sensitive) -> Result<(), TokenError> {
        Ok(())
    }
}
