//! Memos and effects that share their code. Leptos compiles its machinery once for each type of
//! value and of closure, which would add a tenth to the page's size.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use leptos::prelude::*;

trait Value: Any + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Send + Sync + PartialEq> Value for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// A memo: it is computed when read, and tells its readers only of real changes.
pub struct Derived<T>(Memo<Arc<dyn Value>>, PhantomData<fn() -> T>);

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

pub fn derived<T>(compute: impl Fn() -> T + Send + Sync + 'static) -> Derived<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Derived(memo(Box::new(move || Arc::new(compute()))), PhantomData)
}

fn memo(compute: Box<dyn Fn() -> Arc<dyn Value> + Send + Sync>) -> Memo<Arc<dyn Value>> {
    Memo::new_with_compare(
        move |_| compute(),
        |old, new| old.zip(new).is_none_or(|(old, new)| !old.equals(&**new)),
    )
}

impl<T: Send + Sync + 'static> Derived<T> {
    pub fn read(self) -> Arc<T> {
        let value: Arc<dyn Any + Send + Sync> = self.0.get();
        value.downcast().expect("only `derived` makes these, with the right type")
    }

    pub fn with<U>(self, look: impl FnOnce(&T) -> U) -> U {
        look(&self.read())
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        T::clone(&self.read())
    }

    /// Whether the view that it belongs to is still there, and it still has this value.
    pub fn is_still(self, value: &T) -> bool {
        self.0.try_get_untracked().is_some_and(|now| now.equals(value))
    }

    /// Makes the caller run again when the value changes.
    pub fn follow(self) {
        self.0.get();
    }
}

/// Runs `work` soon, and again whenever what it reads changes.
pub fn effect(work: impl Fn() + 'static) {
    fn start(work: Box<dyn Fn()>) {
        Effect::new(work);
    }
    start(Box::new(work));
}
