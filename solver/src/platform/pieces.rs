use super::{CHUNK, Chunk};

/// In a pick, the high bit says that the lane takes nothing.
const NOTHING: u8 = 0x80;

/// A shuffle, cut into pieces that each fill a vector of `LANES` from a vector or two of `SOURCE`.
pub struct Pieces<const LANES: usize, const SOURCE: usize> {
    picks: Vec<Picks<LANES>>,
    /// Where the vector that each piece fills starts, and where its first and last source do.
    places: Vec<[u16; 3]>,
    /// How many chunks of the tile and of the source the pieces reach.
    chunks: [u8; 2],
}

#[repr(align(32))]
struct Picks<const LANES: usize>([u8; LANES]);

impl<const LANES: usize, const SOURCE: usize> Pieces<LANES, SOURCE> {
    /// Each piece picks from up to so many neighbouring `sources`.
    pub fn new(mut pairs: Vec<(u16, u16)>, sources: usize) -> Self {
        pairs.sort_unstable_by_key(|&(to, from)| (usize::from(to) / LANES, from));
        let mut pieces: Vec<(usize, [usize; 3], Picks<LANES>)> = Vec::new();
        for pairs in pairs.chunk_by(|a, b| usize::from(a.0) / LANES == usize::from(b.0) / LANES) {
            let earlier = pieces.len();
            for (to, from) in pairs.iter().map(|&(to, from)| (usize::from(to), usize::from(from))) {
                let lane = to % LANES;
                let source = from / SOURCE;
                let has_room = |(_, [_, first, _], picks): &(_, [usize; 3], Picks<LANES>)| {
                    source < first + sources && picks.0[lane] == NOTHING
                };
                let nth = pieces[earlier..].iter().position(has_room).unwrap_or_else(|| {
                    let nth = pieces.len() - earlier;
                    pieces.push((nth, [to / LANES, source, source], Picks([NOTHING; LANES])));
                    nth
                });
                let (_, [_, first, last], picks) = &mut pieces[earlier + nth];
                *last = source;
                picks.0[lane] = (from - *first * SOURCE) as u8;
            }
        }
        // The vectors take turns, so that no piece waits for the write just before it.
        pieces.sort_by_key(|&(nth, ..)| nth);
        let starts = |[to, first, last]: [usize; 3]| [to * LANES, first * SOURCE, last * SOURCE];
        let (places, picks): (Vec<_>, _) = pieces
            .into_iter()
            .map(|(_, place, picks)| (starts(place).map(|n| n as u16), picks))
            .unzip();
        let reach = |nth: usize| places.iter().map(|place| place[nth] / CHUNK as u16 + 1).max();
        let chunks = [0, 2].map(|nth| reach(nth).unwrap_or(0) as u8);
        Pieces { picks, places, chunks }
    }

    /// Gives `fill` each piece's vector, its sources and its picks.
    #[inline(always)]
    pub fn each(
        &self,
        tile: &mut [Chunk],
        source: &[Chunk],
        mut fill: impl FnMut(&mut [u8; LANES], [&[u8; SOURCE]; 2], &[u8; LANES]),
    ) {
        let tile = tile[..self.chunks[0].into()].as_mut_ptr().cast::<u8>();
        let source = source[..self.chunks[1].into()].as_ptr().cast::<u8>();
        for (&[to, first, last], picks) in self.places.iter().zip(&self.picks) {
            // SAFETY: no vector lies across two chunks, and `chunks` covers those of every place.
            let (lanes, sources) = unsafe {
                let sources = [first, last].map(|start| &*source.add(start.into()).cast());
                (&mut *tile.add(to.into()).cast(), sources)
            };
            fill(lanes, sources, &picks.0);
        }
    }
}
