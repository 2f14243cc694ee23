//! Where a server is.

use std::fmt;
use std::str::FromStr;

use ttt_play::Caption;
use tungstenite::http::Uri;

/// The address of a site, which ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site(String);

impl Default for Site {
    fn default() -> Self {
        Self("http://localhost:8080/".to_owned())
    }
}

impl Site {
    /// The address of a WebSocket on it.
    pub(crate) fn socket(&self, path: &str) -> String {
        self.0.replacen("http", "ws", 1) + path
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// It takes any link to the site too. With no scheme, an address that names a port is plain HTTP.
impl FromStr for Site {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let text = ttt_record::plain_form(text);
            let text = text.trim_start_matches(|it: char| !it.is_alphanumeric() && it != '[');
            let text = text.trim().split(['#', '?']).next()?;
            let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
            let uri: Uri = format!("http://{rest}").parse().ok()?;
            let (scheme, usual_port) = match scheme.to_ascii_lowercase().as_str() {
                "" if uri.port().is_some() => ("http", ":80"),
                "http" => ("http", ":80"),
                "" | "https" => ("https", ":443"),
                _ => return None,
            };
            let host = uri.authority()?.as_str().to_ascii_lowercase();
            let folder = uri.path().trim_end_matches("index.html").trim_end_matches('/');
            Some(Self(format!("{scheme}://{}{folder}/", host.trim_end_matches(usual_port))))
        };
        read().ok_or(Caption::NotAServer.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_to_write_an_address_gives_the_same_site() {
        for (typed, site) in [
            ("localhost:8080", "http://localhost:8080/"),
            ("(HTTP://LocalHost:8080/index.html?a#room=K7M-4Q9-XB2)", "http://localhost:8080/"),
            ("[::1]:81", "http://[::1]:81/"),
            ("example.org/ttt", "https://example.org/ttt/"),
            (" https://example.org:443/ttt/ ", "https://example.org/ttt/"),
        ] {
            assert_eq!(typed.parse::<Site>().unwrap().to_string(), site);
        }
        for typed in ["", "ftp://a.org", "a b", "http://"] {
            assert!(typed.parse::<Site>().is_err(), "{typed}");
        }
    }
}
