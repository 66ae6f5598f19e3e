//! As much of HTTP as a browser needs to get files: one request to a connection.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

const MAX_REQUEST_BYTES: usize = 64 << 10;
const MAX_HEADERS: usize = 100;
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Response {
    pub status: &'static str,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl Response {
    pub fn text(status: &'static str, text: &str) -> Self {
        Self { status, content_type: "text/plain", body: text.into() }
    }
}

/// Reads a request, and writes what `respond` gives for its path and its `Host`.
pub fn answer(mut stream: TcpStream, respond: impl FnOnce(&str, &str) -> Response) -> io::Result<()> {
    stream.set_read_timeout(Some(TIMEOUT))?;
    let mut buffer = vec![0; MAX_REQUEST_BYTES];
    let mut length = 0;
    let Response { status, content_type, body } = loop {
        match stream.read(&mut buffer[length..])? {
            0 => return Ok(()),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&buffer[..length]) {
            Ok(httparse::Status::Partial) => {}
            Ok(httparse::Status::Complete(_)) if request.method == Some("GET") => {
                let host = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case("Host"));
                let host = host.and_then(|header| str::from_utf8(header.value).ok());
                break respond(request.path.unwrap_or_default(), host.unwrap_or_default());
            }
            _ => break Response::text("400 Bad Request", "This server answers only GET."),
        }
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(&body)
}

#[cfg(test)]
mod tests {
    use std::net::{Ipv4Addr, TcpListener};

    use super::*;

    fn exchange(request: &str) -> io::Result<String> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let mut client = TcpStream::connect(listener.local_addr()?)?;
        client.write_all(request.as_bytes())?;
        answer(listener.accept()?.0, |path, host| Response::text("200 OK", &format!("{host}{path}")))?;
        io::read_to_string(client)
    }

    #[test]
    fn a_get_is_answered_and_anything_else_is_refused() -> io::Result<()> {
        let reply = exchange("GET /game.js?1 HTTP/1.1\r\nhost: localhost\r\n\r\n")?;
        assert!(reply.contains("Content-Length: 19\r\n") && reply.ends_with("\r\n\r\nlocalhost/game.js?1"), "{reply}");
        assert!(exchange("not a request\r\n\r\n")?.starts_with("HTTP/1.1 400"));
        Ok(())
    }
}
