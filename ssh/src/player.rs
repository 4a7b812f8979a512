//! Where a login leads, and as whom.

use blackjack_cli_client::{TokenError, TokenStore};
use blackjack_protocol::{Name, Refusal, Sensitive, ServerKey, TableId};
use blackjack_server::Visitor;
use russh::keys::ssh_key::Fingerprint;

use crate::{handler::Login, names::RecentNames};

/// As a [`TokenStore`], it gives the token of the player's key, under any name.
#[derive(Debug)]
pub(crate) struct Player {
    /// `None` leads where a bare address does.
    pub(crate) code: Option<Sensitive>,
    /// The name that their key goes by.
    pub(crate) name: Option<Name>,
    /// The user name, if that is no code.
    offer: Option<Name>,
    /// `None` for a guest.
    key: Option<(Fingerprint, Sensitive)>,
    names: RecentNames,
}

impl Player {
    pub(crate) async fn of(
        login: &Login,
        visitor: &Visitor,
        names: RecentNames,
    ) -> Result<Self, Refusal> {
        let user = Sensitive::from(login.user.to_lowercase());
        // A mistyped invitation goes to the server as it is, which refuses it and counts it.
        let is_code = is_written_as_code(&login.user) || visitor.try_code(&user).await?;
        let offer = login.user.parse().ok().filter(|_| !is_code);
        let guest = Self { code: is_code.then_some(user), name: None, offer, key: None, names };
        let Some(key) = login.key else { return Ok(guest) };
        let table = guest.code.clone().unwrap_or_else(|| TableId::main().as_str().into());
        let (token, name) = visitor.recognise(key.as_bytes(), &table).await?;
        Ok(Self { name: name.or_else(|| guest.names.of(&key)), key: Some((key, token)), ..guest })
    }
}

/// Whether `user` has the form of a private table's code, `k7mq-2xfd-9hwa`.
fn is_written_as_code(user: &str) -> bool {
    user.split('-').map(str::len).eq([4; 3])
        && user.bytes().all(|byte| byte == b'-' || byte.is_ascii_alphanumeric())
}

impl TokenStore for Player {
    fn token(&self, _: ServerKey, _: &Name) -> Result<Option<Sensitive>, TokenError> {
        Ok(self.key.as_ref().map(|(_, token)| token.clone()))
    }

    fn suggest_name(&self, _: ServerKey) -> Result<Option<Name>, TokenError> {
        Ok(self.offer.clone())
    }

    fn save(&mut self, _: ServerKey, name: &Name, _: &Sensitive) -> Result<(), TokenError> {
        if let Some((key, _)) = self.key {
            self.names.note(key, name.clone());
        }
        Ok(())
    }
}
