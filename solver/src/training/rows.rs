//! Rows of weights in floating point, which learn by the method known as Adam.

use fastrand::Rng;
use morris::internal::{STEPS, WIDTH};

/// What a signed byte holds.
const LIMIT: f32 = 127.0 / STEPS as f32;
/// How much of the mean slope, and of its mean square, a step keeps.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.995;
const DECAY: f32 = 0.005;
const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Row = Row([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Row) {
        for nth in 0..WIDTH {
            self.0[nth] += other.0[nth];
        }
    }

    #[inline(always)]
    pub fn add_times(&mut self, other: &Row, times: f32) {
        for nth in 0..WIDTH {
            self.0[nth] += other.0[nth] * times;
        }
    }

    /// The order of the additions is fixed, so that every width of vector gives the same sum.
    #[inline(always)]
    pub fn dot(&self, other: &Row) -> f32 {
        let mut sums = [0.0; LANES];
        for (a, b) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += a[lane] * b[lane];
            }
        }
        let eight: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
        let [a, b, c, d] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
        (a + c) + (b + d)
    }
}

/// The rows of one pattern, or of one stack.
pub struct Rows {
    pub weights: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Rows {
    /// So many rows, with random weights within `reach` of zero.
    pub fn new(count: usize, reach: f32, rng: &mut Rng) -> Rows {
        let row = |_| Row(std::array::from_fn(|_| (2.0 * rng.f32() - 1.0) * reach));
        let zeros = vec![Row::ZERO; count];
        Rows { weights: (0..count).map(row).collect(), means: zeros.clone(), squares: zeros }
    }

    /// One step down the `slopes`, which has one for each row.
    #[inline(always)]
    pub fn descend(&mut self, slopes: &[Row], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weights, slopes), (means, squares)) in
            self.weights.iter_mut().zip(slopes).zip(moments)
        {
            for nth in 0..WIDTH {
                // With no slope the means would fade into numbers that processors are slow with.
                let slope = slopes.0[nth] + 1e-12;
                let mean = MEAN_KEPT * means.0[nth] + (1.0 - MEAN_KEPT) * slope;
                let square = SQUARE_KEPT * squares.0[nth] + (1.0 - SQUARE_KEPT) * slope * slope;
                let step = mean / (square.sqrt() + 1e-3) + DECAY * weights.0[nth];
                means.0[nth] = mean;
                squares.0[nth] = square;
                weights.0[nth] = (weights.0[nth] - rate * step).clamp(-LIMIT, LIMIT);
            }
        }
    }

    pub fn rounded(&self) -> impl Iterator<Item = [i8; WIDTH]> {
        self.weights.iter().map(|row| row.0.map(|weight| (weight * STEPS as f32).round() as i8))
    }
}
