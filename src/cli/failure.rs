//! Why a command stopped, and what the user can do about it.

use std::io;

use crate::desktop::WindowError;
use crate::render::RenderError;
use crate::source::Diagnostic;

pub enum Failure {
    /// Bad usage, unreadable input or no adapter.
    Unusable(Diagnostic),
    /// A test or a check ran, and has already said what it found.
    FaultsFound,
    /// A search reached its limit, and has said so.
    GaveUp,
    /// Whoever was reading the output has had enough, which is no fault.
    ClosedPipe,
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Unusable(diagnostic)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Diagnostic::new(cause).into()
    }
}

/// For the standard streams. A file's errors name the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { error.to_string().into() }
    }
}

impl From<RenderError> for Failure {
    fn from(error: RenderError) -> Self {
        let diagnostic = Diagnostic::new(&error);
        Self::Unusable(match error {
            RenderError::NoAdapter(_) => diagnostic.with_help(
                "install your GPU's driver, or a software one (on Debian and Ubuntu: apt install libvulkan1 \
                 mesa-vulkan-drivers). `play --stdio`, `shot -o FILE.txt` and `test --text-only` need no adapter",
            ),
            RenderError::Device(_) => diagnostic.with_help("try another --backend"),
            RenderError::Shader(_) => diagnostic,
        })
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Self {
        match error {
            WindowError::NoDisplay(cause) => Diagnostic::new(format!("no display to open a window on: {cause}"))
                .with_help(
                    "run it on a desktop (X11 needs libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0). With no \
                     display, `rushlight play --stdio` plays as text, and `rushlight shot -o FILE.png` makes a picture",
                )
                .into(),
            WindowError::Render(error) => error.into(),
            WindowError::Game(cause) => cause.into(),
        }
    }
}
