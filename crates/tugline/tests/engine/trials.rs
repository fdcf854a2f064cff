//! Ways to try a property and to judge a figure, in any dimension. The tests of `tugline3d` use them too.

/// Asserts that `actual` is within `percent` of `expected`. Run with `--nocapture` to see by how much.
#[track_caller]
pub fn assert_within(what: &str, actual: f64, expected: f64, percent: f64) {
    let off = (actual / expected - 1.0).abs() * 100.0;
    println!("{what}: {actual:.5} against {expected:.5}, off by {off:.4}%");
    assert!(off <= percent, "{what} is {actual}, not within {percent}% of {expected}");
}

/// A random number from `low` to `high`.
pub fn between(rng: &mut fastrand::Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

/// How many seeds a property is tried on: `TUGLINE_SEEDS`, or else a `quick` number.
pub fn seeds(quick: u64) -> u64 {
    std::env::var("TUGLINE_SEEDS").map_or(quick, |count| count.parse().expect("a whole number"))
}

/// Those seeds, which start from `TUGLINE_FIRST_SEED`, or else from 0.
pub fn seed_range(quick: u64) -> std::ops::Range<u64> {
    let first =
        std::env::var("TUGLINE_FIRST_SEED").map_or(0, |it| it.parse().expect("a whole number"));
    first..first + seeds(quick)
}

/// Runs those seeds, and any that `once_failed`. Fails with all for which a `property` does not hold.
pub fn for_each_seed(
    quick: u64,
    once_failed: &[u64],
    property: impl Fn(u64) -> Result<(), String>,
) {
    let kept = if std::env::var("TUGLINE_SEEDS").is_ok() { &[] } else { once_failed };
    let faults = seed_range(quick).chain(kept.iter().copied()).filter_map(|seed| {
        let fault = format!("seed {seed}: {}", property(seed).err()?);
        println!("{fault}");
        Some(fault)
    });
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{} failed:\n{}", faults.len(), faults.join("\n"));
}

/// FNV-1a.
pub struct Hash(pub u32);

impl Hash {
    pub fn new() -> Self {
        Self(0x811c_9dc5)
    }

    pub fn take(&mut self, numbers: impl Iterator<Item = f64>) {
        for byte in numbers.flat_map(f64::to_le_bytes) {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
}
