//! The machine's cores and limits, and what Linux's `/proc` says of a process.

use std::{fs, time::Duration};

use anyhow::{Context, Result, ensure};
use core_affinity::CoreId;
use serde::Serialize;

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

/// Open files that a process needs besides one for each player.
const SPARE_FILES: usize = 500;

#[derive(Debug, Serialize)]
pub(crate) struct Machine {
    pub(crate) processor: String,
    pub(crate) kernel: String,
    pub(crate) server_core: usize,
    pub(crate) load_core: usize,
}

impl Machine {
    pub(crate) fn inspect() -> Result<Self> {
        let kernel = proc("sys/kernel/osrelease").context("the benchmark needs Linux")?;
        let cores = core_affinity::get_core_ids().unwrap_or_default();
        ensure!(
            cores.len() >= 2,
            "the benchmark needs two cores: one to serve and one for the load"
        );
        Ok(Self {
            processor: field(&proc("cpuinfo")?, "model name").unwrap_or("unknown").into(),
            kernel: kernel.trim().into(),
            server_core: cores[0].id,
            // Neighbouring numbers are often two threads of one core.
            load_core: cores[2.min(cores.len() - 1)].id,
        })
    }
}

/// Pins this thread, and with it every process that it starts from now on.
pub(crate) fn pin(core: usize) -> Result<()> {
    ensure!(core_affinity::set_for_current(CoreId { id: core }), "cannot pin to core {core}");
    Ok(())
}

/// Raises the open-file limit, which the servers inherit.
pub(crate) fn allow_connections(count: usize) -> Result<()> {
    let needed = (count + SPARE_FILES) as u64;
    let limit = rlimit::increase_nofile_limit(needed)?;
    ensure!(limit >= needed, "{needed} open files are needed, but `ulimit -Hn` allows {limit}");
    Ok(())
}

/// User and kernel time, over all of the process's threads.
pub(crate) fn cpu_time(pid: u32) -> Result<Duration> {
    let stat = proc(&format!("{pid}/stat"))?;
    // The second field is the program's name, which may hold spaces. The times are 14 and 15.
    let (_, from_third) = stat.rsplit_once(") ").context("a process has no name")?;
    let ticks = from_third.split(' ').skip(11).take(2).map(str::parse::<u32>);
    Ok(TICK * ticks.sum::<Result<u32, _>>()?)
}

pub(crate) fn resident_kib(pid: u32) -> Result<f64> {
    let status = proc(&format!("{pid}/status"))?;
    let resident = field(&status, "VmRSS").context("the server has ended")?;
    Ok(resident.trim_end_matches(" kB").parse()?)
}

fn proc(file: &str) -> Result<String> {
    fs::read_to_string(format!("/proc/{file}")).with_context(|| format!("cannot read /proc/{file}"))
}

fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
    pairs.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
}
