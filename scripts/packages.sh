# Shared by the other scripts: which system packages Rushlight needs, and installing the missing.

# Each entry is a Debian package, then a library, a command or a path that shows that it is there.
BUILD_PACKAGES="gcc:cc libc6-dev:libc.so"
WINDOW_PACKAGES="libx11-xcb1:libX11-xcb.so.1 libxcursor1:libXcursor.so.1 libxi6:libXi.so.6
    libxkbcommon-x11-0:libxkbcommon-x11.so.0 libwayland-client0:libwayland-client.so.0"
VULKAN_PACKAGES="libvulkan1:libvulkan.so.1 mesa-vulkan-drivers:libvulkan_lvp.so"
GL_PACKAGES="libegl1:libEGL.so.1 libegl-mesa0:libEGL_mesa.so.0 libwayland-egl1:libwayland-egl.so.1
    libgl1-mesa-dri:dri/swrast_dri.so"
WINDOW_TEST_PACKAGES="xvfb:Xvfb xdotool:xdotool x11-xkb-utils:setxkbmap weston:weston
    fonts-wqy-microhei:/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
# To check the `alsa` feature, whose code Windows and macOS use too; and a sound server to record the window from.
SOUND_TEST_PACKAGES="libasound2-dev:libasound.so pkg-config:pkg-config pulseaudio:pulseaudio pulseaudio-utils:parec"
BROWSER_TEST_PACKAGES="chromium:chromium nodejs:node unzip:unzip"
WINE_TEST_PACKAGES="wine:wine wine64:/usr/lib/wine/wine64 xauth:xauth unzip:unzip"
# For the driver in tests/faults/gpu.
FAULT_TEST_PACKAGES="libvulkan-dev:libvulkan.so"

is_present() {
    command -v "$1" >/dev/null && return
    case $1 in /*) [ -e "$1" ] && return ;; esac
    for folder in "/usr/lib/$(uname -m)-linux-gnu" /usr/lib64 /usr/lib; do
        [ -e "$folder/$1" ] && return
    done
    return 1
}

# Installs with apt where that is allowed. Elsewhere it names what is missing, and goes on.
# Only Linux needs anything.
install_missing() {
    [ "$(uname -s)" = Linux ] || return 0
    missing=""
    for entry in "$@"; do
        is_present "${entry#*:}" || missing="$missing ${entry%%:*}"
    done
    [ -n "$missing" ] || return 0

    as_root=""
    if [ "$(id -u)" != 0 ]; then
        # With nobody at a terminal, a prompt for a password would hang.
        if [ -t 0 ]; then as_root="sudo"; else as_root="sudo -n"; fi
    fi
    if command -v apt-get >/dev/null; then
        echo "Installing:$missing" >&2
        apt="$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq"
        # One dead source fails the update, though the packages may still be had.
        $apt update >&2 </dev/null || true
        $apt install -y --no-install-recommends $missing >&2 </dev/null && return
    fi
    echo "Missing, and not installed:$missing" >&2
    echo "Those are Debian's names. Install them, or their like, with your package manager." >&2
}

require_cargo() {
    PATH="$PATH:$HOME/.cargo/bin"
    command -v cargo >/dev/null && return
    echo "Rushlight is built with Rust 1.95 or newer. Get it from https://rustup.rs" >&2
    exit 2
}

WEB_TARGET=wasm32-unknown-unknown

require_target() {
    [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" >&2
}

can_build() {
    [ "$1" != macos ] || [ "$(uname -s)" = Darwin ]
}

# Installs Zig and cargo-zigbuild, as their makers publish them for pip, in the folder that is given.
require_zig() {
    PATH="$1/bin:$1/Scripts:$PATH"
    command -v cargo-zigbuild >/dev/null && return
    install_missing python3:python3
    python3 -c 'import ensurepip' 2>/dev/null || install_missing python3-venv:ensurepip
    python3 -m venv "$1" >&2
    pip install --quiet --disable-pip-version-check cargo-zigbuild==0.24.1 ziglang==0.17.1 >&2
}
