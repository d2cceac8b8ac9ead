/// An iterator together with its length, which it would not know by itself.
#[derive(Clone)]
pub(super) struct Counted<I> {
    len: usize,
    items: I,
}

impl<I> Counted<I> {
    pub(super) const fn new(len: usize, items: I) -> Self {
        Self { len, items }
    }
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.len = self.len.checked_sub(1)?;
        self.items.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len, Some(self.len))
    }

    fn fold<B, F: FnMut(B, I::Item) -> B>(self, start: B, f: F) -> B {
        self.items.fold(start, f)
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Counted<I> {
    #[inline]
    fn next_back(&mut self) -> Option<I::Item> {
        self.len = self.len.checked_sub(1)?;
        self.items.next_back()
    }
}
