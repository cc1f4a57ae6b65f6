# Stands in for a reader, who sees the server or the window come up and then stops it.
set -eo pipefail

surefoot() {
  case "$*" in
    phone*--export*) command surefoot "$@" ;;
    phone*)
      : >served
      # The usual port may be in use.
      (exec surefoot "$@" --port 0 >served) &
      until grep -q http:// served; do
        kill -0 $!
        sleep 0.1
      done
      kill $!
      ;;
    window*)
      # shellcheck disable=SC2016 # The inner shell expands these.
      xvfb-run -a bash -c 'surefoot "$@" & timeout 100 xdotool search --sync --name Surefoot
        found=$?; kill $!; exit $found' bash "$@"
      ;;
    *) command surefoot "$@" ;;
  esac
}
