//! All that depends on the processor or the system, and so all of the solver's `unsafe`.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU8;

/// The few operations that some processors do in one instruction. Sets have at most 24 bits.
pub trait Cpu: Copy + Send + Sync {
    /// Runs `work`, which must be inlined, compiled for this processor.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    /// The bits of `set` under `mask`, packed at the low end.
    fn pack(self, set: u32, mask: u32) -> u32;
    /// The low bits of `packed`, spread over `mask`.
    fn spread(self, packed: u32, mask: u32) -> u32;
    /// A bit for each of `bytes` that equals `wanted`.
    fn matches(self, bytes: &[u8; 64], wanted: u8) -> u64;
}

/// For each byte of a mask and each byte of a set: packed, and spread.
type ByteTables = [[[u8; 256]; 256]; 2];

/// Works on any processor.
#[derive(Clone, Copy)]
pub struct Portable(&'static ByteTables);

impl Portable {
    pub fn new() -> Portable {
        static TABLES: LazyLock<Box<ByteTables>> = LazyLock::new(|| {
            let mut tables = Box::new([[[0; 256]; 256]; 2]);
            for mask in 1..256_usize {
                let (lowest, rest) = (mask & mask.wrapping_neg(), mask & (mask - 1));
                for set in 0..256 {
                    tables[0][mask][set] = tables[0][rest][set] << 1 | u8::from(set & lowest != 0);
                    tables[1][mask][set] = tables[1][rest][set >> 1] | ((set & 1) * lowest) as u8;
                }
            }
            tables
        });
        Portable(&TABLES)
    }
}

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn pack(self, set: u32, mask: u32) -> u32 {
        let part = |shift: u32| {
            let packed = self.0[0][(mask >> shift & 0xff) as usize][(set >> shift & 0xff) as usize];
            u32::from(packed) << (mask & ((1 << shift) - 1)).count_ones()
        };
        part(0) | part(8) | part(16)
    }

    #[inline(always)]
    fn spread(self, packed: u32, mask: u32) -> u32 {
        let part = |shift: u32| {
            let rest = packed >> (mask & ((1 << shift) - 1)).count_ones();
            u32::from(self.0[1][(mask >> shift & 0xff) as usize][(rest & 0xff) as usize]) << shift
        };
        part(0) | part(8) | part(16)
    }

    #[inline(always)]
    fn matches(self, bytes: &[u8; 64], wanted: u8) -> u64 {
        const LOW_SEVEN: u64 = u64::from_le_bytes([0x7f; 8]);
        let mut found = 0;
        for (nth, word) in bytes.as_chunks().0.iter().enumerate() {
            let difference = u64::from_le_bytes(*word) ^ u64::from_le_bytes([wanted; 8]);
            let top_bits = !(((difference & LOW_SEVEN) + LOW_SEVEN) | difference | LOW_SEVEN);
            // The product gathers the top bit of each byte into the highest byte.
            found |= (top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * nth);
        }
        found
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub use Portable as Tuned;
#[cfg(target_arch = "x86_64")]
pub use x86::Tuned;

#[cfg(not(target_arch = "x86_64"))]
impl Portable {
    pub fn detect() -> Option<Tuned> {
        None
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    /// Proof that the processor has AVX2 and BMI2.
    #[derive(Clone, Copy)]
    pub struct Tuned(());

    impl Tuned {
        pub fn detect() -> Option<Tuned> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Tuned(()))
        }
    }

    impl super::Cpu for Tuned {
        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn tuned<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` exists only where these features were detected.
            unsafe { tuned(work) }
        }

        #[inline(always)]
        fn pack(self, set: u32, mask: u32) -> u32 {
            // SAFETY: `self` proves BMI2.
            unsafe { _pext_u32(set, mask) }
        }

        #[inline(always)]
        fn spread(self, packed: u32, mask: u32) -> u32 {
            // SAFETY: `self` proves BMI2.
            unsafe { _pdep_u32(packed, mask) }
        }

        #[inline(always)]
        fn matches(self, bytes: &[u8; 64], wanted: u8) -> u64 {
            // SAFETY: `self` proves AVX2, and the two unaligned loads cover just the 64 bytes.
            unsafe {
                let (halves, wanted) = (bytes.as_ptr().cast(), _mm256_set1_epi8(wanted as i8));
                let low = _mm256_cmpeq_epi8(_mm256_loadu_si256(halves), wanted);
                let high = _mm256_cmpeq_epi8(_mm256_loadu_si256(halves.add(1)), wanted);
                let bits = [_mm256_movemask_epi8(low), _mm256_movemask_epi8(high)];
                u64::from(bits[0] as u32) | u64::from(bits[1] as u32) << 32
            }
        }
    }
}

/// Whether `pext` and `pdep` take a few cycles here. Where they are microcoded, the portable
/// look-ups are nearly three times as fast.
pub fn has_fast_bit_packing() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        let cpu = raw_cpuid::CpuId::new();
        let found = cpu.get_vendor_info().zip(cpu.get_feature_info());
        found.is_none_or(|(vendor, features)| {
            // Not every vendor's extended family is added in by the library.
            let family =
                u16::from(features.base_family_id()) + u16::from(features.extended_family_id());
            !microcodes_bit_packing(vendor.as_str(), family)
        })
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// AMD's processors did until Zen 3, which is family 25. Hygon's are Zen 1.
#[cfg(target_arch = "x86_64")]
fn microcodes_bit_packing(vendor: &str, family: u16) -> bool {
    matches!(vendor, "AuthenticAMD" | "HygonGenuine") && family < 25
}

/// Lets several threads write to `bytes`.
pub fn shared(bytes: &mut [u8]) -> &[AtomicU8] {
    // SAFETY: `AtomicU8` has the layout of `u8`, and the exclusive borrow rules out plain access.
    unsafe { &*(std::ptr::from_mut(bytes) as *const [AtomicU8]) }
}

/// Zeroed bytes, on huge pages where the system grants them: slices are written in random order.
pub fn zeroed(length: usize) -> Vec<u8> {
    let bytes = vec![0_u8; length];
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        if let Some(tail) = bytes.get(bytes.as_ptr().align_offset(HUGE_PAGE)..) {
            let length = tail.len() / HUGE_PAGE * HUGE_PAGE;
            // SAFETY: the range lies inside `bytes`, and this advice leaves its content alone.
            unsafe { libc::madvise(tail.as_ptr().cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    bytes
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn only_amds_designs_before_zen_3_microcode_bit_packing() {
        for (vendor, family) in [("AuthenticAMD", 21), ("AuthenticAMD", 23), ("HygonGenuine", 24)] {
            assert!(microcodes_bit_packing(vendor, family));
        }
        for (vendor, family) in [("AuthenticAMD", 25), ("AuthenticAMD", 26), ("GenuineIntel", 6)] {
            assert!(!microcodes_bit_packing(vendor, family));
        }
    }
}
