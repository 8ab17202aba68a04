# What the project needs, by Debian's and Ubuntu's package names. Sourced by ./run and .ci/run.

build_packages=(
    g++ cmake ninja-build ccache libgl-dev fonts-dejavu-core
    qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-translations-l10n libqt6opengl6-dev libsdl2-dev libsdl2-mixer-dev
)
test_packages=(librapidcheck-dev xvfb xauth libgl1-mesa-dri libxtst-dev libxdamage-dev)
lint_packages=(clang-format clang-tidy git)

# Installs the packages that are missing. Without apt it names what is missing, and stops.
require() {
    if ! command -v apt-get >/dev/null; then
        name_what_is_missing "$@"
        return
    fi

    local package missing=() sudo=()
    for package; do
        # A package counts as present if it, or another that provides it, is installed.
        apt_provides "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

apt_provides() {
    : "${installed_packages:=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed / /p' | tr ',\n' '  ')}"
    [[ $installed_packages == *" $1 "* ]]
}

name_what_is_missing() {
    local tool missing=()
    for tool in c++ cmake ninja; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    if ! command -v qmake6 >/dev/null && ! command -v qtpaths6 >/dev/null &&
        [[ -z ${CMAKE_PREFIX_PATH-} ]]; then
        missing+=("Qt 6.4 or newer (Widgets, OpenGLWidgets, LinguistTools, translations)")
    fi
    ((${#missing[@]})) || return 0

    echo "Please install these, then run this again:" >&2
    printf '  %s\n' "${missing[@]}" >&2
    echo "On Debian the packages are: $*" >&2
    return 1
}
