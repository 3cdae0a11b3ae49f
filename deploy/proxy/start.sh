#!/bin/sh
# Starts Caddy, with the parts of WORDPODS_URL that the Caddyfile needs.
address=${WORDPODS_URL#*://}
address=${address%%/*} # with a slash at its end, Caddy would serve that one path only
case $address in
  \[*) host=${address#?} && host=${host%%]*} ;;
  *) host=${address%:*} ;;
esac
export SITE_ADDRESS="${WORDPODS_URL%%://*}://$address" SITE_HOST="$host"
exec caddy "$@" --config Caddyfile --adapter caddyfile
