# Shared by scripts/play and scripts/test, which set $root to the top of the clone.

venv="$root/.venv"

fail() {
    echo "$1" >&2
    exit 1
}

is_recent_python() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# quietly COMMAND...: shows what it printed only if it fails, so Ctrl-C leaves no traceback.
quietly() {
    trap 'exit 130' INT
    printed=$("$@" 2>&1) && status=0 || status=$?
    trap - INT
    [ "$status" = 0 ] || echo "$printed" >&2
    return "$status"
}

make_venv() {
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if is_recent_python "$python"; then
            quietly "$python" -m venv --clear "$venv" && return
            rm -rf "$venv"
            fail "Python couldn't make $venv. On Debian or Ubuntu: apt install python3-venv"
        fi
    done
    fail "War needs Python 3.11 or later, and none was found on PATH."
}

# install PURPOSE PIP_OPTION: puts War in the venv, unless it is there and nothing has changed.
install() {
    is_recent_python "$venv/bin/python" || make_venv
    stamp="$venv/installed-for-$1"
    wanted="$root $(cat "$root/requirements.txt" "$root/pyproject.toml" | cksum)"
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing what $1 needs into $venv ..." >&2
        quietly "$venv/bin/python" -m ensurepip 2>/dev/null || true
        quietly "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            "$2" "$root/requirements.txt" --editable "$root" ||
            fail "Installing failed, as told above. It needs the internet the first time."
        echo "$wanted" >"$stamp"
    fi
}
