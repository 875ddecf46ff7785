# shellcheck shell=bash
# What the scripts here share: the packages that each needs, and setting up a build folder.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

# Other people's maps are not in the repository. Tests that need them skip when this is missing.
export GRIDWAVE_REAL_MAPS=${GRIDWAVE_REAL_MAPS:-$root/../shared/maps}

# A row is: who needs it | Debian's package | its name elsewhere | a command that finds it there.
# A row with no command is one that other distributions bring along with the rest.
dependencies='
build|gcc|a C compiler|command -v cc
build|libc6-dev||
build|meson|Meson 1.0 or later|command -v meson
build|ninja-build|Ninja|command -v ninja
build|pkgconf|pkg-config|command -v pkg-config
build|gettext|gettext|command -v msgfmt
build|libxml2-utils|xmllint|command -v xmllint
build|libglib2.0-dev|GLib 2.74 or later, with headers|pkg-config --atleast-version=2.74 gio-2.0
build|libcairo2-dev|Cairo, with headers|pkg-config --exists cairo
build|libpango1.0-dev|Pango, with headers|pkg-config --exists pangocairo
build|libgdk-pixbuf-2.0-dev|gdk-pixbuf, with headers|pkg-config --exists gdk-pixbuf-2.0
build|libjson-glib-dev|JSON-GLib, with headers|pkg-config --exists json-glib-1.0
build|libgtk-4-dev|GTK 4.8 or later, with headers|pkg-config --atleast-version=4.8 gtk4
build|libadwaita-1-dev|libadwaita 1.2 or later, with headers|pkg-config --atleast-version=1.2 libadwaita-1
build|libgif-dev|giflib, with headers|cc -E -include gif_lib.h -x c /dev/null
build|shared-mime-info|shared-mime-info|command -v update-mime-database
build|adwaita-icon-theme||
build|librsvg2-common||
build|fonts-cantarell||
test|python3|Python 3|command -v python3
test|xvfb|Xvfb, with xvfb-run|command -v xvfb-run
test|xauth|xauth|command -v xauth
test|dbus-daemon|D-Bus, with dbus-run-session|command -v dbus-run-session
test|at-spi2-core||
test|python3-pyatspi|pyatspi|/usr/bin/python3 -c "import pyatspi"
test|python3-pil|Pillow|/usr/bin/python3 -c "import PIL"
test|gir1.2-gtk-4.0|GTK 4 for Python|/usr/bin/python3 -c "import gi, sys; gi.require_version(*sys.argv[1:])" Gtk 4.0
test|xdotool|xdotool|command -v xdotool
test|openbox|Openbox|command -v openbox
test|xclip|xclip|command -v xclip
test|weston|Weston|command -v weston
test|imagemagick|ImageMagick|command -v import
install|git|Git|command -v git
install|xz-utils|xz|command -v xz
flatpak|flatpak|Flatpak|command -v flatpak
flatpak|python3|Python 3|command -v python3
flatpak|ca-certificates||
flatpak|librsvg2-common||
stand-in|flatpak-builder||
stand-in|elfutils||
stand-in|ostree||
stand-in|appstream||
stand-in|appstream-util||
stand-in|desktop-file-utils||
stand-in|fonts-dejavu-core||
stand-in|shared-mime-info||
stand-in|xkb-data||
stand-in|xdg-desktop-portal||
stand-in|fuse3||
test|desktop-file-utils|desktop-file-utils|command -v desktop-file-validate
test|appstream|AppStream|command -v appstreamcli
test|libglib2.0-bin|GLib tools|command -v gio
test|librsvg2-bin|rsvg-convert|command -v rsvg-convert
test|poppler-utils|pdftoppm and pdftotext|command -v pdftoppm
test|groff-base|groff|command -v groff
test|locales|the sources of the glibc locales|test -f /usr/share/i18n/locales/zh_CN
test|fonts-noto-cjk||
bench|g++|a C++ compiler|command -v c++
bench|libboost-graph-dev|Boost.Graph|c++ -E -include boost/graph/graph_traits.hpp -x c++ /dev/null
bench|python3|Python 3|command -v python3
bench|python3-opencv|OpenCV for Python|/usr/bin/python3 -c "import cv2"
fuzz|clang|Clang|command -v clang
fuzz|libclang-rt-dev||
node|npm|Node.js, with npm|command -v npm
lint|git|Git|command -v git
lint|clang-format|clang-format 14|command -v clang-format
lint|clang-tidy|clang-tidy 14|command -v clang-tidy
lint|shellcheck|ShellCheck|command -v shellcheck
lint|flake8|flake8|command -v flake8
lint|mypy|mypy|command -v mypy
'

say() {
  printf '%s\n' "$@" >&2
}

die() {
  say "$@"
  exit 1
}

rows_for() {
  local group
  for group; do
    grep "^$group|" <<<"$dependencies"
  done
}

install_with_apt() {
  local package missing=() as_root=()

  while IFS='|' read -r _ package _; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done < <(rows_for "$@")
  ((${#missing[@]})) || return 0

  say "These packages are missing, and will be installed:" "  ${missing[*]}"
  local by_hand="  apt-get update && apt-get install ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      die "There is no sudo here. Run this as root, then try again:" "$by_hand"
    as_root=(sudo)
  fi
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq || say "Trying with the package lists as they are."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "${missing[@]}" ||
    die "They could not be installed. Run this as root, then try again:" "$by_hand"
}

check_without_apt() {
  local name probe complete=true

  say "Packages are installed for you only where there is apt. Gridwave needs:"
  while IFS='|' read -r _ _ name probe; do
    [[ $probe ]] || continue
    if eval "$probe" &>/dev/null; then
      say "  found    $name"
    else
      say "  MISSING  $name"
      complete=false
    fi
  done < <(rows_for "$@")
  $complete || die "Install what is missing with your package manager, then try again."
}

# need GROUP...
need() {
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_with_apt "$@"
  else
    check_without_apt "$@"
  fi
}

# configure FOLDER [SETUP-OPTION...]
# An old folder is configured again, so that it sees new options and newly installed programs.
configure() {
  local folder=$1 output
  shift
  [[ ! -f $folder/build.ninja ]] || set -- --reconfigure "$@"
  output=$(meson setup "$@" "$folder" "$root" 2>&1) || die "$output"
}

# enter_devenv FOLDER
# Exports the variables that let the programs run from that build folder. Running one under
# "meson devenv" itself would leave Meson between it and the signals that ask it to stop.
enter_devenv() {
  local variables
  mapfile -d '' variables < <(meson devenv -C "$1" env -0 | grep -z '^GRIDWAVE_')
  export "${variables[@]:?}"
}
