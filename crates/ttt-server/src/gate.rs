//! What each address has used of its limits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ttt_play::live::Reason;

use crate::Options;

/// For each socket.
pub(crate) const MESSAGES: Rate = Rate { burst: 200, every: Duration::from_millis(50) };
/// Wrong codes, for each address.
const GUESSES: Rate = Rate { burst: 300, every: Duration::from_secs(6) };
/// Connections that are not sockets, from all addresses.
const MOST_REQUESTS: usize = 3000;
/// What the database and the system need, of the files that may be open.
const SPARE_FILES: usize = 64;

/// So many at once, and then one more each time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    burst: u32,
    every: Duration,
}

/// A token bucket, held as the moment at which it is full again.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bucket(Option<Instant>);

impl Bucket {
    fn debt(self, now: Instant) -> Duration {
        self.0.map_or(Duration::ZERO, |full| full.saturating_duration_since(now))
    }

    fn has_any(self, rate: Rate, now: Instant) -> bool {
        self.debt(now) <= rate.every * (rate.burst - 1)
    }

    pub(crate) fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let has_any = self.has_any(rate, now);
        if has_any {
            self.0 = Some(now + self.debt(now) + rate.every);
        }
        has_any
    }
}

/// Who is counted as one: an IPv4 address, or the /64 that an IPv6 network is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// What a connection is used for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Use {
    Request,
    Socket,
}

#[derive(Debug, Default)]
struct Usage {
    open: [usize; 2],
    messages: Bucket,
    guesses: Bucket,
    rooms: Bucket,
}

#[derive(Debug, Default)]
struct Counts {
    by_address: HashMap<Address, Usage>,
    open: [usize; 2],
}

#[derive(Debug)]
pub(crate) struct Gate {
    counts: Arc<Mutex<Counts>>,
    /// These two are for each [`Use`].
    most: [usize; 2],
    most_each: [usize; 2],
    messages: Rate,
    rooms: Rate,
}

/// Counts a connection for as long as it lives.
#[derive(Debug)]
pub(crate) struct Pass(Arc<Mutex<Counts>>, Option<Address>, Use);

fn lock(counts: &Mutex<Counts>) -> MutexGuard<'_, Counts> {
    counts.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (mut counts, kind) = (lock(&self.0), self.2 as usize);
        counts.open[kind] -= 1;
        if let Some(usage) = self.1.and_then(|address| counts.by_address.get_mut(&address)) {
            usage.open[kind] -= 1;
        }
    }
}

impl Gate {
    /// The limits shrink to fit the number of `files` that the system lets it have open.
    pub(crate) fn new(options: &Options, files: usize) -> Self {
        // A request may hold a file of the site open too.
        let requests = MOST_REQUESTS.min(files / 8);
        let sockets = options.max_sockets.min(files.saturating_sub(2 * requests + SPARE_FILES));
        if sockets < options.max_sockets {
            eprintln!(
                "warning: the system's limit on open files leaves room for {sockets} players"
            );
        }
        let (each, rooms) = (options.sockets_per_address, options.rooms_per_address);
        let second = Duration::from_secs(1);
        Self {
            counts: Arc::default(),
            most: [requests, sockets],
            most_each: [2 * each as usize, each as usize],
            messages: Rate { burst: each.saturating_mul(10), every: second / 2 / each },
            rooms: Rate { burst: rooms, every: second * 86_400 / rooms },
        }
    }

    /// A proxy has no address of its own here, since it speaks for many.
    pub(crate) fn admit(&self, address: Option<Address>, purpose: Use) -> Result<Pass, Reason> {
        let (mut counts, kind) = (lock(&self.counts), purpose as usize);
        if counts.open[kind] >= self.most[kind] {
            return Err(Reason::Full);
        }
        if let Some(address) = address {
            let open = &mut counts.by_address.entry(address).or_default().open[kind];
            if *open >= self.most_each[kind] {
                return Err(Reason::TooManySockets);
            }
            *open += 1;
        }
        counts.open[kind] += 1;
        Ok(Pass(Arc::clone(&self.counts), address, purpose))
    }

    fn check(&self, address: Address, test: impl FnOnce(&mut Usage, Instant) -> bool) -> bool {
        test(lock(&self.counts).by_address.entry(address).or_default(), Instant::now())
    }

    pub(crate) fn take_message(&self, address: Address) -> Result<(), Reason> {
        let has_any = self.check(address, |it, now| it.messages.take(self.messages, now));
        has_any.then_some(()).ok_or(Reason::TooFast)
    }

    pub(crate) fn take_room(&self, address: Address) -> Result<(), Reason> {
        let has_any = self.check(address, |it, now| it.rooms.take(self.rooms, now));
        has_any.then_some(()).ok_or(Reason::TooManyRooms)
    }

    /// Once an address has run out of guesses, a right code must get the same answer as a wrong one.
    pub(crate) fn guess(&self, address: Address, is_right: bool) -> Result<(), Reason> {
        let may_guess = self.check(address, |it, now| match is_right {
            true => it.guesses.has_any(GUESSES, now),
            false => it.guesses.take(GUESSES, now),
        });
        match (may_guess, is_right) {
            (false, _) => Err(Reason::TooManyGuesses),
            (true, false) => Err(Reason::NoSuchRoom),
            (true, true) => Ok(()),
        }
    }

    /// Forgets the addresses that are using nothing.
    pub(crate) fn sweep(&self) {
        let now = Instant::now();
        lock(&self.counts).by_address.retain(|_, it| {
            let owes = |bucket: &Bucket| !bucket.debt(now).is_zero();
            it.open != [0; 2] || [it.messages, it.guesses, it.rooms].iter().any(owes)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_gives_its_burst_and_then_refills_at_its_rate() {
        let (mut bucket, start) = (Bucket::default(), Instant::now());
        let mut taken = |after| (0..999).filter(|_| bucket.take(MESSAGES, start + after)).count();
        let times = [0, 49, 50, 1050, 3_600_000].map(Duration::from_millis);
        assert_eq!(times.map(&mut taken), [200, 0, 1, 20, 200]);
    }

    #[test]
    fn a_network_of_ipv6_is_one_address() {
        let address = |text: &str| Address::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }
}
