#!/usr/bin/env bash
# Sets Likeness up on Debian or Ubuntu. Each step does only what is still to do.
set -euo pipefail

usage() {
    cat <<'END'
Usage: ./setup.sh [ARGUMENT...]     install packages, build, get the face models, run `likeness ARGUMENT...`
       ./setup.sh test              install packages, build, run the tests
       ./setup.sh packages [NAME...]   only install the packages, and these too
END
}

root=$(cd "$(dirname "$(readlink -f "$0")")" && pwd)
packages=(
    g++ cmake ninja-build pkg-config ca-certificates fonts-dejavu-core fonts-sil-charis
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins libqt6sql6-sqlite libgl-dev
    qt6-l10n-tools qt6-tools-dev
    libeigen3-dev libnanoflann-dev libdlib-dev libblas-dev liblapack-dev libsqlite3-dev opencv-data
    libopencv-core-dev libopencv-dnn-dev libopencv-imgproc-dev libopencv-objdetect-dev
    libbz2-dev libssl-dev libexiv2-dev libheif-dev libde265-dev libjpeg-dev libjxl-dev
    libpugixml-dev libqpdf-dev libraw-dev libtiff-dev libxxhash-dev libmicrohttpd-dev libqrencode-dev libgmime-3.0-dev
    libosmium2-dev libprotozero-dev libexpat1-dev zlib1g-dev libtimezonemap-data
)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This script is for Debian and Ubuntu. docs/reference/building.md has the route for other systems." >&2
        exit 1
    fi
    local name missing=()
    for name in "$@"; do is_installed "$name" || missing+=("$name"); done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

install_packages() {
    install_missing "${packages[@]}" "$@"
    # From libheif 1.16 on, its decoders are packages of their own.
    if dpkg --compare-versions "$(pkg-config --modversion libheif)" ge 1.16; then
        install_missing libheif-plugin-libde265 libheif-plugin-dav1d
    fi
}

build() (
    cd "$root"
    # A build folder that was made before the clone moved is of no use.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" build/CMakeCache.txt || rm -rf build/CMakeCache.txt build/build.ninja
    [[ -f build/build.ninja ]] || cmake --preset release
    cmake --build --preset release --parallel "$(nproc)" "$@"
)

case ${1:-} in
-h | --help)
    usage
    ;;
packages)
    install_packages "${@:2}"
    ;;
test)
    install_packages
    build
    cd "$root" && ctest --preset release --parallel "$(nproc)"
    ;;
*)
    install_packages
    build --target likeness
    "$root/build/likeness" models --download ||
        echo "Going on with the built-in face detector. The window has a button that gets the models later." >&2
    exec "$root/build/likeness" "$@"
    ;;
esac
