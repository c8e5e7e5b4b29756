//! Makes one enum of the parts in a folder, so that a new part needs only its file and one line.

/// Each line names a file, and the struct in it that implements the trait.
macro_rules! registry {
    ($(#[$meta:meta])* pub enum $type:ident: $rule:ident as $what:literal { $($file:ident::$part:ident,)+ }) => {
        $(
            mod $file;
            pub use $file::$part;
        )+

        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(remote = "Self", rename_all = "snake_case")]
        pub enum $type {
            $($part($part),)+
        }

        $crate::source::word_or_table!($type as $what);

        impl std::ops::Deref for $type {
            type Target = dyn $rule;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$part(part) => part,)+
                }
            }
        }
    };
}
pub(super) use registry;
