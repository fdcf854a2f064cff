//! LDLᵀ elimination of a symmetric band matrix, without pivoting.

/// The most entries that a row has to the right of its diagonal.
pub(crate) const WIDEST: usize = 6;

/// A row from its diagonal rightward, and its right-hand side.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Row {
    pub entries: [f64; WIDEST + 1],
    pub value: f64,
}

/// Leaves the solution in each row's `value`. The last [`WIDEST`] rows are spare, so that the end
/// needs no special cases.
pub(crate) fn eliminate<const WIDTH: usize>(rows: &mut [Row]) {
    let unknowns = rows.len() - WIDEST;
    for i in 0..unknowns {
        let window = &mut rows[i..=i + WIDTH];
        let Row { entries, value } = window[0];
        let inverse = 1.0 / entries[0];
        for below in 1..=WIDTH {
            let factor = entries[below] * inverse;
            for (entry, above) in window[below].entries.iter_mut().zip(&entries[below..WIDTH + 1]) {
                *entry -= factor * above;
            }
            window[below].value -= factor * value;
            window[0].entries[below] = factor;
        }
        window[0].value = value * inverse;
    }
    for i in (0..unknowns).rev() {
        let window = &mut rows[i..=i + WIDTH];
        // The nearest comes last, since it is the one that must be waited for.
        let mut value = window[0].value;
        for below in (1..=WIDTH).rev() {
            value -= window[0].entries[below] * window[below].value;
        }
        window[0].value = value;
    }
}
