# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_natsy_global_optspecs
    string join \n s/server= context= no-context local store= j/json timeout= user= password= token= creds= nkey= jwt= seed= tlscert= tlskey= tlsca= tlsfirst no-tlsfirst js-domain= js-api-prefix= js-event-prefix= socks-proxy= inbox-prefix= connection-name= no-select trace h/help V/version
end

function __fish_natsy_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_natsy_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_natsy_using_subcommand
    set -l cmd (__fish_natsy_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c natsy -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -l js-domain -d 'JetStream domain' -r
complete -c natsy -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -l js-event-prefix -d 'Subject prefix of JetStream\'s events' -r
complete -c natsy -l socks-proxy -r
complete -c natsy -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -l no-context -d 'Pass over the selected context'
complete -c natsy -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -l no-tlsfirst
complete -c natsy -l no-select -d 'Never offer a list for a missing name'
complete -c natsy -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_needs_command" -s V -l version -d 'Print version'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "pub" -d 'Publish messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "publish" -d 'Publish messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "sub" -d 'Print messages: live, from a stream, or through a consumer'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "subscribe" -d 'Print messages: live, from a stream, or through a consumer'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "request" -d 'Send a request and print its reply'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "req" -d 'Send a request and print its reply'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "reply" -d 'Answer requests with a fixed body, an echo or a command\'s output'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "stream" -d 'Create, inspect and change streams, which store messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "streams" -d 'Create, inspect and change streams, which store messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "consumer" -d 'Create, inspect and move consumers, which keep a reader\'s place'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "consumers" -d 'Create, inspect and move consumers, which keep a reader\'s place'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "kv" -d 'Keep values under keys, with history and watches'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "object" -d 'Store files of any size in buckets'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "obj" -d 'Store files of any size in buckets'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "counter" -d 'Read and change the counters of a stream with --allow-counter'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "schedule" -d 'List and cancel the schedules that `pub --schedule-*` makes'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "top" -d 'Watch streams, consumers, connections and subjects live'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "doctor" -d 'Say what is wrong anywhere, worst first, and what mends it'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "metrics" -d 'Print or serve figures of streams and consumers for Prometheus'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "work" -d 'Run a command or a filter for each message, with retries'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "dlq" -d 'Show, retry and collect dead letters, which a consumer gave up on'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "apply" -d 'Make streams, consumers and buckets match a YAML or JSON file'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "dump" -d 'Print the streams, consumers and buckets as a file for `apply`'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "backup" -d 'Back streams up and restore them; inspect and edit backups'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "check" -d 'Smoke checks for CI: a line for each, and exit 7 if one fails'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "events" -d 'Watch advisories about streams, consumers, deliveries and clients'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "service" -d 'Find, inspect and call the services that are running'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "bench" -d 'Measure a broker\'s throughput and latency'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "rtt" -d 'Time the round trip to each server named'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "latency" -d 'Time messages from one server\'s publisher to another\'s subscriber'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "trace" -d 'Show where a message would go, through servers and accounts'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "context" -d 'Save and choose servers, in the same files as the `nats` CLI'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "account" -d 'Inspect the account that this connection is in'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "auth" -d 'Make and use nkeys'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "server" -d 'Inspect and manage servers, as a user of the system account'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "serve" -d 'Open the local store to any NATS client'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "run" -d 'Run a command against a throw-away broker'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "clock" -d 'Move the time of the broker of `natsy run`'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "store" -d 'Inspect, check and repair the local store'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "shared-broker" -d 'The broker that commands which wait or stream start for themselves'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "cluster-janitor" -d 'What `run --cluster` starts to clean up after it'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "errors" -d 'Explain JetStream\'s error numbers'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "demo" -d 'See natsy at work, in a scratch store'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "completions" -d 'Print a shell\'s tab-completion script'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "man" -d 'Print a command\'s manual page, or write them all to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l id -d 'Let the stream drop a repeat of this id (implies -J)' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l reply -d 'Ask for replies on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l count -d 'Publish this many times' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l sleep -d 'Pause between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l jitter -d 'Add a random pause of up to this long between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l send-on -d '`newline` is --lines' -r -f -a "newline\t''
eof\t''"
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l encode -d 'Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both' -r -f -a "json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-after -d 'Have the stream publish the message after this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-at -d 'Have the stream publish it at this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-every -d 'Have the stream publish it again and again, at this interval' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-cron -d 'Have the stream publish it by \'SECOND MINUTE HOUR DAY MONTH WEEKDAY\', or @hourly, @daily, ...' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-zone -d 'The time zone of --schedule-cron, such as Europe/Paris, in place of UTC' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-dest -d 'Where to publish it then: another subject of the same stream' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-source -d 'Publish this subject\'s last message instead, if it has one' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-ttl -d 'Remove what is published after this long, or `never`' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s J -l jetstream -d 'Wait for a stream to store each message'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l atomic -d 'Store all the messages or none, in one stream (implies -J)'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l lines -d 'Send each line of stdin as a message'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l jsonl -d 'Read a message from each line of stdin, as `sub --json` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s q -l quiet -d 'Print no summary and no progress'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l schedule-rollup -d 'Let what is published replace the earlier messages of its subject'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l id -d 'Let the stream drop a repeat of this id (implies -J)' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l reply -d 'Ask for replies on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l count -d 'Publish this many times' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l sleep -d 'Pause between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l jitter -d 'Add a random pause of up to this long between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l send-on -d '`newline` is --lines' -r -f -a "newline\t''
eof\t''"
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l encode -d 'Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both' -r -f -a "json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-after -d 'Have the stream publish the message after this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-at -d 'Have the stream publish it at this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-every -d 'Have the stream publish it again and again, at this interval' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-cron -d 'Have the stream publish it by \'SECOND MINUTE HOUR DAY MONTH WEEKDAY\', or @hourly, @daily, ...' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-zone -d 'The time zone of --schedule-cron, such as Europe/Paris, in place of UTC' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-dest -d 'Where to publish it then: another subject of the same stream' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-source -d 'Publish this subject\'s last message instead, if it has one' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-ttl -d 'Remove what is published after this long, or `never`' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s J -l jetstream -d 'Wait for a stream to store each message'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l atomic -d 'Store all the messages or none, in one stream (implies -J)'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l lines -d 'Send each line of stdin as a message'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l jsonl -d 'Read a message from each line of stdin, as `sub --json` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s q -l quiet -d 'Print no summary and no progress'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l schedule-rollup -d 'Let what is published replace the earlier messages of its subject'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l stream -d 'Read this stream, instead of finding it from the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l durable -d 'Read through this consumer, creating it if need be' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l queue -d 'Share live messages with the others in this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s I -l ignore-subject -d 'Pass over the messages on this subject [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l dump -d 'Write each message to a JSON file in this folder, or with `-`, to stdout ended by a NUL' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l wait -d 'End after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l report-top -d 'How many rows a report has [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l all -d 'Start from the stream\'s first message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l new -d 'Start from the stream\'s next message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l last -d 'Start from the stream\'s last message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l last-per-subject -d 'Start from the last message of each subject'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l ack -d 'Acknowledge each message once it is written: with --durable, or on a push consumer\'s target'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l headers-only -d 'Leave the bodies out'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l subjects-only -d 'Leave the bodies and headers out'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s t -l timestamp -d 'Say when each message came'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s d -l delta-time -d 'Say how long after the start each message came'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s i -l inbox -d 'Subscribe to a new, unique subject'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s T -l terminate-at-end -d 'End when caught up'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l direct -d 'Read the stream with direct gets, which any replica answers, and make no consumer'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l match-replies -d 'Print each request and then its reply, for which it waits up to --timeout'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l report-subjects -d 'Count the messages on each subject, and show the busiest every second'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l report-subscriptions -d 'Count the messages for each of the subjects as you gave them'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l graph -d 'Draw the rate of messages beside each row of a report'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l stream -d 'Read this stream, instead of finding it from the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l durable -d 'Read through this consumer, creating it if need be' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l queue -d 'Share live messages with the others in this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s I -l ignore-subject -d 'Pass over the messages on this subject [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l dump -d 'Write each message to a JSON file in this folder, or with `-`, to stdout ended by a NUL' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l wait -d 'End after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l report-top -d 'How many rows a report has [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l all -d 'Start from the stream\'s first message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l new -d 'Start from the stream\'s next message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l last -d 'Start from the stream\'s last message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l last-per-subject -d 'Start from the last message of each subject'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l ack -d 'Acknowledge each message once it is written: with --durable, or on a push consumer\'s target'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l headers-only -d 'Leave the bodies out'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l subjects-only -d 'Leave the bodies and headers out'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s t -l timestamp -d 'Say when each message came'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s d -l delta-time -d 'Say how long after the start each message came'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s i -l inbox -d 'Subscribe to a new, unique subject'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s T -l terminate-at-end -d 'End when caught up'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l direct -d 'Read the stream with direct gets, which any replica answers, and make no consumer'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l match-replies -d 'Print each request and then its reply, for which it waits up to --timeout'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l report-subjects -d 'Count the messages on each subject, and show the busiest every second'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l report-subscriptions -d 'Count the messages for each of the subjects as you gave them'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l graph -d 'Draw the rate of messages beside each row of a report'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand request" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l count -d 'Send this many requests, each after the replies to the last' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l replies -d 'Wait for this many replies to each; 0 takes all that come within --timeout' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l reply-timeout -d 'How long to wait for each further reply [default: --timeout]' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l translate -d 'Print what this command makes of each reply; {{Subject}} is filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l send-on -d 'Send a request for each line of stdin, or one for all of it' -r -f -a "eof\t''
newline\t''"
complete -c natsy -n "__fish_natsy_using_subcommand request" -l encode -d 'Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both' -r -f -a "json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand request" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand request" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand request" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand request" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l reply-proto-type -d 'The replies\' message type [default: --proto-type]' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand request" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand request" -l wait-for-empty -d 'Take replies until one is empty'
complete -c natsy -n "__fish_natsy_using_subcommand request" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand request" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand request" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand request" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand request" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand req" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l count -d 'Send this many requests, each after the replies to the last' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l replies -d 'Wait for this many replies to each; 0 takes all that come within --timeout' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l reply-timeout -d 'How long to wait for each further reply [default: --timeout]' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l translate -d 'Print what this command makes of each reply; {{Subject}} is filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l send-on -d 'Send a request for each line of stdin, or one for all of it' -r -f -a "eof\t''
newline\t''"
complete -c natsy -n "__fish_natsy_using_subcommand req" -l encode -d 'Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both' -r -f -a "json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand req" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand req" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand req" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand req" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l reply-proto-type -d 'The replies\' message type [default: --proto-type]' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand req" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand req" -l wait-for-empty -d 'Take replies until one is empty'
complete -c natsy -n "__fish_natsy_using_subcommand req" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand req" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand req" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand req" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand req" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l command -d 'Reply with what this shell command prints' -r
complete -c natsy -n "__fish_natsy_using_subcommand reply" -s q -l queue -d 'Share the requests with the others in this group' -r
complete -c natsy -n "__fish_natsy_using_subcommand reply" -s H -l header -d 'Add a header to each reply [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l count -d 'End after this many requests' -r
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l sleep -d 'Delay each reply by a random time up to this' -r
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l echo -d 'Reply with the request\'s own body and headers'
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l quiet -d 'Do not print the requests'
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand reply" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand reply" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -s a -l all -d 'In lists, also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "copy" -d 'Create a stream with another\'s settings, but not its messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "rm" -d 'Delete streams, with their messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "search" -d 'Find the messages whose body matches a regular expression or a jq filter'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "subjects" -d 'Count a stream\'s messages by subject'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "state" -d 'Show what a stream holds, and how its replicas and sources stand'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "gaps" -d 'Find the runs of deleted messages between a stream\'s first and last'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "report" -d 'Compare streams: size, replicas, and how far mirrors and sources lag'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "find" -d 'List the streams that meet every criterion'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "graph" -d 'Watch a stream live: its rate, limits, consumers and newest messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "rmm" -d 'Delete one message'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "seal" -d 'Make a stream read-only, for good'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "export" -d 'Print a stream\'s messages as JSON Lines, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "import" -d 'Add messages to a stream from JSON Lines, as `stream export` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "sync" -d 'Copy a stream\'s settings and messages to another server or store'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "backup" -d 'Save a stream and its consumers to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "restore" -d 'Create a stream from a backup, with its sequences, times and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "cluster" -d 'Move a replicated stream\'s leader or copies'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l output -d 'Only write the settings to this file, for --config' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l storage -d 'Where messages are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l first-sequence -d 'Number the first message with this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l persist-mode -d 'Whether a server may acknowledge before it writes [default, async]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l validate -d 'Only check the form of each setting and print them all; no broker is asked'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l state -d 'Leave the settings out of the text'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l storage -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l first-sequence -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l persist-mode -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s i -l interactive -d 'Change the settings in $EDITOR'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-interactive
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l dry-run -d 'Show what would change, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask before discarding messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-mirror -d 'Stop mirroring, and keep the messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-transform -d 'Stop rewriting subjects'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-republish -d 'Stop publishing stored messages again'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l storage -d 'Where messages are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l first-sequence -d 'Number the first message with this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l persist-mode -d 'Whether a server may acknowledge before it writes [default, async]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from copy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l match -d 'Delete those whose whole name fits; `*` is any text and `?` any character' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l id -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s S -l last-for -d 'Get the last message on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l subject -d 'Only the messages on these subjects' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -s H -l header -d 'Only those with this header, and a value that the regular expression matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l since -d 'Only those stored since a duration ago, or since a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l until -d 'Only those stored before a duration ago, or before a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l end-sequence -d 'End with this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -s i -l ignore-case -d 'Ignore the case of letters'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -s F -l fixed-strings -d 'Take the pattern as plain text'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from subjects" -l sort -d 'The order: fullest first, or by name' -r -f -a "messages\t''
count\t''
name\t''
subjects\t''"
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from subjects" -s R -l reverse -d 'Turn the order round'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from subjects" -l names -d 'Print only the subjects'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from subjects" -l no-names
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from subjects" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from state" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from gaps" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from gaps" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from gaps" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from gaps" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -l cluster -d 'Only the streams in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -l dot -d 'Write which stream copies which, for Graphviz' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s o -l consumers -d 'Sort by the number of consumers [default: by size]'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s m -l messages -d 'Sort by the number of messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s n -l name -d 'Sort by name'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s t -l storage -d 'Sort by the kind of storage'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s r -l raw -d 'Show plain numbers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s l -l leaders -d 'Also show how many streams each server leads'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l consumers -d 'With at most this many consumers' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l server-name -d 'With a copy on a server whose name matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l cluster -d 'In a cluster whose name matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l idle -d 'Without activity for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l created -d 'Created longer ago than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l replicas -d 'With at most this many replicas' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l leader -d 'Led by this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l api-level -d 'Needing at least this JetStream API level' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l expression -d 'For which this holds, over config, state and info as `info --json` shows them' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l empty -d 'With no messages'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l sourced -d 'With sources'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l mirrored -d 'That are mirrors'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l invert -d 'Turn each criterion round'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -l no-invert
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from find" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from graph" -s d -l interval -d 'The time between samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from graph" -l count -d 'End after this many samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from graph" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l seq -d 'Only the messages before this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l keep -d 'Leave this many of the newest' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l dry-run -d 'Count what would be removed, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rmm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rmm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from seal" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from seal" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l subject -d 'Only the messages on these subjects' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -s H -l header -d 'Only those with this header, and a value that the regular expression matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l since -d 'Only those stored since a duration ago, or since a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l until -d 'Only those stored before a duration ago, or before a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l end-sequence -d 'End with this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -l to-server -d 'Copy to this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -l to-context -d 'Copy to the server of this `nats` context' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -l to-store -d 'Copy to the local store in this folder' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -l as -d 'The copy\'s name [default: the same]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -l follow -d 'Go on copying new messages until stopped'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from sync" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l chunk-size -d 'How much the broker sends in one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l window-size -d 'How much the broker sends before it waits' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l check -d 'Verify the stored messages first'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l no-consumers -d 'Leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l consumers
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from backup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l config -d 'Change settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l tag -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -f -a "step-down" -d 'Have another replica lead a stream, and wait until it does'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -f -a "balance" -d 'Spread the leaders of the streams that meet every criterion evenly over their servers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -f -a "evacuate" -d 'Move a stream\'s copy to another server, and wait until it is there'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -f -a "peer-remove" -d 'Take a stream\'s copy off a server, for another server to replace'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from cluster" -f -a "cancel-move" -d 'Stop moving or scaling a stream, and wait until it is back where it was'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -s a -l all -d 'In lists, also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "copy" -d 'Create a stream with another\'s settings, but not its messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "rm" -d 'Delete streams, with their messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "search" -d 'Find the messages whose body matches a regular expression or a jq filter'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "subjects" -d 'Count a stream\'s messages by subject'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "state" -d 'Show what a stream holds, and how its replicas and sources stand'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "gaps" -d 'Find the runs of deleted messages between a stream\'s first and last'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "report" -d 'Compare streams: size, replicas, and how far mirrors and sources lag'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "find" -d 'List the streams that meet every criterion'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "graph" -d 'Watch a stream live: its rate, limits, consumers and newest messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "rmm" -d 'Delete one message'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "seal" -d 'Make a stream read-only, for good'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "export" -d 'Print a stream\'s messages as JSON Lines, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "import" -d 'Add messages to a stream from JSON Lines, as `stream export` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "sync" -d 'Copy a stream\'s settings and messages to another server or store'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "backup" -d 'Save a stream and its consumers to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "restore" -d 'Create a stream from a backup, with its sequences, times and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit copy rm view get search subjects state gaps report find graph purge rmm seal export import sync backup restore cluster" -f -a "cluster" -d 'Move a replicated stream\'s leader or copies'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l output -d 'Only write the settings to this file, for --config' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l storage -d 'Where messages are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l first-sequence -d 'Number the first message with this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l persist-mode -d 'Whether a server may acknowledge before it writes [default, async]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l validate -d 'Only check the form of each setting and print them all; no broker is asked'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l state -d 'Leave the settings out of the text'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l storage -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l first-sequence -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l persist-mode -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s i -l interactive -d 'Change the settings in $EDITOR'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-interactive
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l dry-run -d 'Show what would change, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask before discarding messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-mirror -d 'Stop mirroring, and keep the messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-transform -d 'Stop rewriting subjects'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-republish -d 'Stop publishing stored messages again'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l mirror -d 'Be an exact copy of this stream (NAME, or JSON such as {name: S, domain: hub})' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l source -l sources -d 'Also copy the messages of this stream (NAME, or JSON as for --mirror) [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l storage -d 'Where messages are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l retention -d 'Keep a message until a limit, until all acknowledge it, or until one does [limits, interest, workqueue]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l discard -d 'At a limit, drop old messages or refuse new ones [old, new]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-age -d 'Drop messages older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-bytes -d 'Most bytes to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-msgs -d 'Most messages to keep' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-msgs-per-subject -d 'Most messages to keep for each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-msg-size -d 'Largest message to accept' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l max-consumers -d 'Most consumers to allow' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l dedupe-window -l dupe-window -d 'How long a message id is remembered' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l compression -d 'How a server compresses the stream\'s files [none, s2]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l tag -l tags -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l first-sequence -d 'Number the first message with this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l subject-del-markers-ttl -d 'Mark a subject whose last message expired, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l transform-source -d 'Subjects to rewrite before storing' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l transform-destination -d 'What to rewrite them to' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l limit-consumer-inactive -d 'Longest that a consumer may be idle' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l limit-consumer-max-pending -d 'Most unacknowledged messages that a consumer may have' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l persist-mode -d 'Whether a server may acknowledge before it writes [default, async]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l discard-per-subject -d 'Refuse new messages at the per-subject limit too [opposite: --no-discard-per-subject]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-discard-per-subject
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l ack -d 'Acknowledge each published message (the default) [opposite: --no-ack]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-direct -d 'Let any replica answer gets (the default) [opposite: --no-allow-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-mirror-direct -d 'Let a mirror answer its origin\'s gets [opposite: --no-allow-mirror-direct]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-mirror-direct
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-rollup -d 'Let a message replace those before it [opposite: --no-allow-rollup]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-rollup
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l deny-delete -d 'Refuse to delete single messages, for good [opposite: --no-deny-delete]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-deny-delete
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l deny-purge -d 'Refuse to purge, for good [opposite: --no-deny-purge]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-deny-purge
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-msg-ttl -d 'Let a message carry its own lifetime [opposite: --no-allow-msg-ttl]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-msg-ttl
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-batch -d 'Accept atomic batches [opposite: --no-allow-batch]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-batch
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-fast -d 'Accept fast batches [opposite: --no-allow-fast]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-fast
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-counter -d 'Make each subject a counter [opposite: --no-allow-counter]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-counter
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l allow-schedules -d 'Accept scheduled messages [opposite: --no-allow-schedules]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-allow-schedules
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l republish-headers -d 'Leave the bodies out when publishing again [opposite: --no-republish-headers]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -l no-republish-headers
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from copy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l match -d 'Delete those whose whole name fits; `*` is any text and `?` any character' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l id -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s S -l last-for -d 'Get the last message on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l translate -d 'Print what this command makes of each body; {{Subject}} and {{Stream}} are filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l subject -d 'Only the messages on these subjects' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -s H -l header -d 'Only those with this header, and a value that the regular expression matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l since -d 'Only those stored since a duration ago, or since a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l until -d 'Only those stored before a duration ago, or before a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l end-sequence -d 'End with this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -s i -l ignore-case -d 'Ignore the case of letters'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -s F -l fixed-strings -d 'Take the pattern as plain text'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from search" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from subjects" -l sort -d 'The order: fullest first, or by name' -r -f -a "messages\t''
count\t''
name\t''
subjects\t''"
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from subjects" -s R -l reverse -d 'Turn the order round'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from subjects" -l names -d 'Print only the subjects'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from subjects" -l no-names
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from subjects" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from state" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from gaps" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from gaps" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from gaps" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from gaps" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -l cluster -d 'Only the streams in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -l dot -d 'Write which stream copies which, for Graphviz' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s o -l consumers -d 'Sort by the number of consumers [default: by size]'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s m -l messages -d 'Sort by the number of messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s n -l name -d 'Sort by name'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s t -l storage -d 'Sort by the kind of storage'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s r -l raw -d 'Show plain numbers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s l -l leaders -d 'Also show how many streams each server leads'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l consumers -d 'With at most this many consumers' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l server-name -d 'With a copy on a server whose name matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l cluster -d 'In a cluster whose name matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l idle -d 'Without activity for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l created -d 'Created longer ago than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l replicas -d 'With at most this many replicas' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l leader -d 'Led by this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l api-level -d 'Needing at least this JetStream API level' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l expression -d 'For which this holds, over config, state and info as `info --json` shows them' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -s a -l all -d 'Also the streams behind buckets and MQTT'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l empty -d 'With no messages'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l sourced -d 'With sources'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l mirrored -d 'That are mirrors'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l invert -d 'Turn each criterion round'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -l no-invert
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from find" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from graph" -s d -l interval -d 'The time between samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from graph" -l count -d 'End after this many samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from graph" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l seq -d 'Only the messages before this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l keep -d 'Leave this many of the newest' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l dry-run -d 'Count what would be removed, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rmm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rmm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from seal" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from seal" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l subject -d 'Only the messages on these subjects' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -s H -l header -d 'Only those with this header, and a value that the regular expression matches' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l since -d 'Only those stored since a duration ago, or since a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l until -d 'Only those stored before a duration ago, or before a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l end-sequence -d 'End with this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -l to-server -d 'Copy to this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -l to-context -d 'Copy to the server of this `nats` context' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -l to-store -d 'Copy to the local store in this folder' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -l as -d 'The copy\'s name [default: the same]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -l follow -d 'Go on copying new messages until stopped'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from sync" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l chunk-size -d 'How much the broker sends in one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l window-size -d 'How much the broker sends before it waits' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l check -d 'Verify the stored messages first'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l no-consumers -d 'Leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l consumers
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from backup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l config -d 'Change settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l tag -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -f -a "step-down" -d 'Have another replica lead a stream, and wait until it does'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -f -a "balance" -d 'Spread the leaders of the streams that meet every criterion evenly over their servers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -f -a "evacuate" -d 'Move a stream\'s copy to another server, and wait until it is there'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -f -a "peer-remove" -d 'Take a stream\'s copy off a server, for another server to replace'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from cluster" -f -a "cancel-move" -d 'Stop moving or scaling a stream, and wait until it is back where it was'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -s a -l all -d 'Offer the streams behind buckets too, as natsy always does'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "edit" -d 'Change a consumer\'s settings, and keep its position'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "copy" -d 'Create a consumer with another\'s settings, but not its position'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "rm" -d 'Delete consumers, and the positions that they remember'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "sub" -d 'Print and acknowledge a consumer\'s messages as they come, like `sub --durable NAME --ack`'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "pause" -d 'Stop a consumer\'s deliveries until a time'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "resume" -d 'End a consumer\'s pause'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "unpin" -d 'Release a priority group\'s pinned reader, so that another takes over'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "explain" -d 'Say why a consumer gets no messages, and what mends it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "pending" -d 'Show the messages that hold up a consumer\'s ack floor, oldest first'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "state" -d 'Show where a consumer stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "report" -d 'Compare a stream\'s consumers: backlog, redeliveries and replicas'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "find" -d 'Name the consumers of a stream that meet every criterion'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "graph" -d 'Watch a consumer live: its rate, its backlog, and what holds it up'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "cluster" -d 'Move a replicated consumer\'s leader or copies'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l output -d 'Only write the settings to this file, for --config' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l deliver -d 'Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l pause -d 'Deliver nothing for this long, or until this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l pinned-groups -d 'Deliver to one pinned reader in these groups' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l overflow-groups -d 'Let readers in these groups pull only when there is a backlog' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l prioritized-groups -d 'Serve readers in these groups by their priority' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l ack -d 'Acknowledge nothing, each message (the default), or all up to one [none, explicit, all, flow_control]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l replay -d 'Deliver at once, or at the pace of publishing [instant, original]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l heartbeat -d 'Push a heartbeat after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-waiting -d 'Most pulls that may wait at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l ephemeral -d 'Let the consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l validate -d 'Only check the form of each setting and print them all; no broker is asked'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l ack -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l replay -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l flow-control -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l heartbeat -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-waiting -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l memory -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -s i -l interactive -d 'Change the settings in $EDITOR'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l no-interactive
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l dry-run -d 'Show what would change, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l deliver -d 'Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l pause -d 'Deliver nothing for this long, or until this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l pinned-groups -d 'Deliver to one pinned reader in these groups' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l overflow-groups -d 'Let readers in these groups pull only when there is a backlog' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l prioritized-groups -d 'Serve readers in these groups by their priority' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l ack -d 'Acknowledge nothing, each message (the default), or all up to one [none, explicit, all, flow_control]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l replay -d 'Deliver at once, or at the pace of publishing [instant, original]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l heartbeat -d 'Push a heartbeat after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-waiting -d 'Most pulls that may wait at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l ephemeral -d 'Let the new consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from copy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l match -d 'Delete those whose whole name fits; `*` is any text and `?` any character' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l wait -d 'Delay the acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l count -d 'Take this many, one at a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l ack -d 'Acknowledge the message (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l no-ack -d 'Leave it unacknowledged, to come again after the ack wait'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l nak -d 'Have it delivered again at once'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l term -d 'Have it never delivered again'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l deliver-group -d 'Fail unless this is the consumer\'s deliver group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l no-ack -d 'Acknowledge nothing'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l ack
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from sub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l to -d 'Move to start, end, a sequence, a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l sequence -d 'Move to this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l dry-run -d 'Only say how many messages would be repeated or skipped; exit 7 if any would'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from pause" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from pause" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from resume" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from resume" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from unpin" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from unpin" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from pending" -l count -d 'Show no more than this many' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from pending" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from state" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from report" -s r -l raw -d 'Show plain numbers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from report" -s l -l leaders -d 'Also show how many consumers each server leads'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l waiting -d 'With at most this many waiting pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l ack-pending -d 'With at most this many unacknowledged messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l pending -d 'With at most this many unread messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l idle -d 'Without activity for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l created -d 'Created longer ago than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l replicas -d 'With at most this many replicas' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l leader -d 'Led by this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l api-level -d 'Needing at least this JetStream API level' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l expression -d 'For which this holds, over config, state and info as `info --json` shows them' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l pull -d 'That wait for pulls'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l push -d 'That push'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l bound -d 'With a reader now'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l pinned -d 'With a pinned reader in every priority group'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l invert -d 'Turn each criterion round'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -l no-invert
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from find" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from graph" -s d -l interval -d 'The time between samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from graph" -l count -d 'End after this many samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from graph" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from cluster" -f -a "step-down" -d 'Have another replica lead a consumer, and wait until it does'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from cluster" -f -a "balance" -d 'Spread the leaders of a stream\'s consumers that meet every criterion evenly over their servers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from cluster" -f -a "evacuate" -d 'Move a consumer\'s copy to another of its stream\'s servers, and wait until it is there'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -s a -l all -d 'Offer the streams behind buckets too, as natsy always does'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "edit" -d 'Change a consumer\'s settings, and keep its position'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "copy" -d 'Create a consumer with another\'s settings, but not its position'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "rm" -d 'Delete consumers, and the positions that they remember'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "sub" -d 'Print and acknowledge a consumer\'s messages as they come, like `sub --durable NAME --ack`'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "pause" -d 'Stop a consumer\'s deliveries until a time'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "resume" -d 'End a consumer\'s pause'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "unpin" -d 'Release a priority group\'s pinned reader, so that another takes over'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "explain" -d 'Say why a consumer gets no messages, and what mends it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "pending" -d 'Show the messages that hold up a consumer\'s ack floor, oldest first'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "state" -d 'Show where a consumer stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "report" -d 'Compare a stream\'s consumers: backlog, redeliveries and replicas'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "find" -d 'Name the consumers of a stream that meet every criterion'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "graph" -d 'Watch a consumer live: its rate, its backlog, and what holds it up'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info edit copy rm next sub reset pause resume unpin explain pending state report find graph cluster" -f -a "cluster" -d 'Move a replicated consumer\'s leader or copies'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l output -d 'Only write the settings to this file, for --config' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l deliver -d 'Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l pause -d 'Deliver nothing for this long, or until this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l pinned-groups -d 'Deliver to one pinned reader in these groups' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l overflow-groups -d 'Let readers in these groups pull only when there is a backlog' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l prioritized-groups -d 'Serve readers in these groups by their priority' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l ack -d 'Acknowledge nothing, each message (the default), or all up to one [none, explicit, all, flow_control]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l replay -d 'Deliver at once, or at the pace of publishing [instant, original]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l heartbeat -d 'Push a heartbeat after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-waiting -d 'Most pulls that may wait at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l ephemeral -d 'Let the consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l validate -d 'Only check the form of each setting and print them all; no broker is asked'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l ack -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l replay -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l flow-control -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l heartbeat -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-waiting -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l memory -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -s i -l interactive -d 'Change the settings in $EDITOR'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l no-interactive
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l dry-run -d 'Show what would change, and exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l deliver -d 'Where to start: all (the default), new, last, subject, a sequence, a time or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l backoff -d 'Wait longer before each redelivery' -r -f -a "none\t''
linear\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l backoff-steps -d 'How many different waits [default: 10]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l backoff-min -d 'The first wait [default: 1m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l backoff-max -d 'What the waits grow towards [default: 20m]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l pause -d 'Deliver nothing for this long, or until this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l pinned-groups -d 'Deliver to one pinned reader in these groups' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l overflow-groups -d 'Let readers in these groups pull only when there is a backlog' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l prioritized-groups -d 'Serve readers in these groups by their priority' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l description -d 'What the consumer is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l filter -d 'Deliver only these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l ack -d 'Acknowledge nothing, each message (the default), or all up to one [none, explicit, all, flow_control]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l ack-wait -l wait -d 'Deliver again what is not acknowledged in this time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-deliver -d 'Most times to deliver one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-pending -l max-outstanding -d 'Most messages that may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l replay -d 'Deliver at once, or at the pace of publishing [instant, original]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l target -d 'Push messages to this subject, instead of waiting for pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l deliver-group -d 'Share the pushed messages among this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l heartbeat -d 'Push a heartbeat after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l bps -d 'Most bits to push in a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-waiting -d 'Most pulls that may wait at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-pull-batch -d 'Most messages that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-pull-expire -d 'Longest that one pull may wait' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l max-pull-bytes -d 'Most bytes that one pull may ask for' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l sample -d 'Share of acknowledgements to report as metrics' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l inactive-threshold -d 'Remove the consumer after this long without a reader' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l replicas -d 'Copies to keep in a cluster, if not the stream\'s number' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l pinned-ttl -d 'Unpin a client that has not pulled for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l ephemeral -d 'Let the new consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from copy" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l match -d 'Delete those whose whole name fits; `*` is any text and `?` any character' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l wait -d 'Delay the acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l count -d 'Take this many, one at a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l ack -d 'Acknowledge the message (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l no-ack -d 'Leave it unacknowledged, to come again after the ack wait'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l nak -d 'Have it delivered again at once'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l term -d 'Have it never delivered again'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l deliver-group -d 'Fail unless this is the consumer\'s deliver group' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l no-ack -d 'Acknowledge nothing'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l ack
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from sub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l to -d 'Move to start, end, a sequence, a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l sequence -d 'Move to this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l dry-run -d 'Only say how many messages would be repeated or skipped; exit 7 if any would'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from pause" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from pause" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from resume" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from resume" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from unpin" -s f -l force -d 'Do not ask (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from unpin" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from explain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from pending" -l count -d 'Show no more than this many' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from pending" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from state" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from report" -s r -l raw -d 'Show plain numbers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from report" -s l -l leaders -d 'Also show how many consumers each server leads'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l waiting -d 'With at most this many waiting pulls' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l ack-pending -d 'With at most this many unacknowledged messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l pending -d 'With at most this many unread messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l idle -d 'Without activity for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l created -d 'Created longer ago than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l replicas -d 'With at most this many replicas' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l leader -d 'Led by this server' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l api-level -d 'Needing at least this JetStream API level' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l expression -d 'For which this holds, over config, state and info as `info --json` shows them' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l pull -d 'That wait for pulls'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l push -d 'That push'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l bound -d 'With a reader now'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l pinned -d 'With a pinned reader in every priority group'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l invert -d 'Turn each criterion round'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -l no-invert
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from find" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from graph" -s d -l interval -d 'The time between samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from graph" -l count -d 'End after this many samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from graph" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from cluster" -f -a "step-down" -d 'Have another replica lead a consumer, and wait until it does'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from cluster" -f -a "balance" -d 'Spread the leaders of a stream\'s consumers that meet every criterion evenly over their servers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from cluster" -f -a "evacuate" -d 'Move a consumer\'s copy to another of its stream\'s servers, and wait until it is there'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "add" -d 'Create a key-value bucket'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "edit" -d 'Change a bucket\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "ls" -d 'List buckets, or a bucket\'s keys'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "info" -d 'Show a bucket\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "put" -d 'Store a value, and print its revision'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "get" -d 'Show a key\'s value and revision'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "create" -d 'Store a value only if the key has none, and print its revision'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "update" -d 'Store a value only if the key is still at a revision, and print the new one'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "del" -d 'Delete a key, the keys that match, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "rm" -d 'Delete a key, the keys that match, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "purge" -d 'Delete a key and its history, or all the keys that match'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "history" -d 'Show the revisions that are kept of a key, oldest first'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "revert" -d 'Store an earlier value of a key again, and print its new revision'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "watch" -d 'Print each key\'s value, and then every change'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and not __fish_seen_subcommand_from add edit ls info put get create update del rm purge history revert watch compact" -f -a "compact" -d 'Remove the history of deleted keys'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l history -d 'Revisions to keep for each key, up to 64; a new bucket keeps 1' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l max-value-size -d 'Largest value to accept, headers included' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l marker-ttl -d 'Allow a TTL for each key, and show watchers an expiry for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l source -d 'Also copy the keys of this bucket [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l storage -d 'Where the values are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l mirror -d 'Be a copy of this bucket' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l mirror-domain -d 'The JetStream domain of the mirrored bucket' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l republish-headers -d 'Leave the values out when publishing again'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l history -d 'Revisions to keep for each key, up to 64; a new bucket keeps 1' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l max-value-size -d 'Largest value to accept, headers included' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l marker-ttl -d 'Allow a TTL for each key, and show watchers an expiry for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l source -d 'Also copy the keys of this bucket [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l republish-source -d 'Subjects to publish again once stored' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l republish-destination -d 'Where to publish them again' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask before discarding values'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l republish-headers -d 'Leave the values out when publishing again'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from ls" -s v -l verbose -d 'Show each key\'s revision, time and size'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from ls" -l display-value -d 'Show the values as well'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from put" -l ttl -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from put" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l revision -d 'Read this revision instead of the last' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l raw -d 'Print the value alone, exactly, with no newline added'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from create" -l ttl -d 'Remove the key after this long; the bucket needs a --marker-ttl' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from update" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from del" -l match -d 'Delete the keys that match; `*` is one part and `>` the rest' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from del" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from del" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from del" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from rm" -l match -d 'Delete the keys that match; `*` is one part and `>` the rest' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from rm" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from purge" -l match -d 'Purge the keys that match, deleted ones too; `*` is one part and `>` the rest' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from purge" -l ttl -d 'Remove the purge\'s own marker after this long; the bucket needs a --marker-ttl' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from purge" -l dry-run -d 'Only list what would go; exit 7 if anything would'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from purge" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from history" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from revert" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from revert" -l no-force
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from revert" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l revision -d 'Start at this revision' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l count -d 'End after this many changes' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l history -d 'Start with all the revisions that are kept'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l updates -d 'Start with the next change'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l no-deletes -d 'Leave out deletions and purges'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l deletes
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l raw -d 'Print only the values, and so no deletions'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from compact" -l keep-markers -d 'Keep the markers of deletions this recent, so that watchers still learn of them' -r
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from compact" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand kv; and __fish_seen_subcommand_from compact" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "add" -d 'Create a bucket for objects'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "edit" -d 'Change a bucket\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "ls" -d 'List buckets, or a bucket\'s objects'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "info" -d 'Describe a bucket, or one of its objects'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "put" -d 'Store a file, or stdin, as an object'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "get" -d 'Fetch an object into a file, or to stdout'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "del" -d 'Delete an object, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "rm" -d 'Delete an object, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "seal" -d 'Make a bucket read-only, for good'
complete -c natsy -n "__fish_natsy_using_subcommand object; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "watch" -d 'Print a line for each object, and then for every change'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l storage -d 'Where the objects are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask before discarding objects'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -l name -d 'The object\'s name [default: the file\'s base name]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -l description -d 'What the object is' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -s H -l header -d 'Keep a header with the object [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -l chunk-size -d 'Split the data into messages of this size [default: 128KiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -s f -l force -d 'Replace an object of the same name without asking'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from put" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from get" -s O -l output -d 'The file or folder to write to, or - for stdout' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from get" -s f -l force -d 'Replace the file without asking'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from get" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from get" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from del" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from del" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from seal" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from seal" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from watch" -l count -d 'End after this many changes' -r
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from watch" -l updates -d 'Start with the next change'
complete -c natsy -n "__fish_natsy_using_subcommand object; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "add" -d 'Create a bucket for objects'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "edit" -d 'Change a bucket\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "ls" -d 'List buckets, or a bucket\'s objects'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "info" -d 'Describe a bucket, or one of its objects'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "put" -d 'Store a file, or stdin, as an object'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "get" -d 'Fetch an object into a file, or to stdout'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "del" -d 'Delete an object, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "rm" -d 'Delete an object, or a whole bucket'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "seal" -d 'Make a bucket read-only, for good'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and not __fish_seen_subcommand_from add edit ls info put get del rm seal watch" -f -a "watch" -d 'Print a line for each object, and then for every change'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l storage -d 'Where the objects are kept [file, memory]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l description -d 'What the bucket is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l ttl -d 'Drop what is older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l max-bucket-size -d 'Refuse writes past this size' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l cluster -d 'Place the bucket in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l tags -d 'Place the bucket on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l metadata -d 'A label of your own [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -s f -l force -d 'Do not ask before discarding objects'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l compress -d 'Let a server compress the bucket\'s files [opposite: --no-compress]'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -l no-compress
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -l name -d 'The object\'s name [default: the file\'s base name]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -l description -d 'What the object is' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -s H -l header -d 'Keep a header with the object [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -l chunk-size -d 'Split the data into messages of this size [default: 128KiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -s f -l force -d 'Replace an object of the same name without asking'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from put" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from get" -s O -l output -d 'The file or folder to write to, or - for stdout' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from get" -s f -l force -d 'Replace the file without asking'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from get" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from get" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from del" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from del" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from seal" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from seal" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from watch" -l count -d 'End after this many changes' -r
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from watch" -l updates -d 'Start with the next change'
complete -c natsy -n "__fish_natsy_using_subcommand obj; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "get" -d 'Print a counter\'s value'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "view" -d 'Show a counter\'s value, its last change, and what each source has added'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "increment" -d 'Add to a counter, and print its new value'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "incr" -d 'Add to a counter, and print its new value'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "decrement" -d 'Subtract from a counter, and print its new value'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "decr" -d 'Subtract from a counter, and print its new value'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "ls" -d 'List the subjects of counters'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and not __fish_seen_subcommand_from get view increment incr decrement decr ls list" -f -a "list" -d 'List the subjects of counters'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from get" -l stream -d 'The stream that holds it, if that is not the one that captures the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from view" -l stream -d 'The stream that holds it, if that is not the one that captures the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from view" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from increment" -l id -d 'Let the stream drop a repeat of this id' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from increment" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from incr" -l id -d 'Let the stream drop a repeat of this id' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from incr" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from decrement" -l id -d 'Let the stream drop a repeat of this id' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from decrement" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from decr" -l id -d 'Let the stream drop a repeat of this id' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from decr" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from ls" -l stream -d 'The stream that holds them, if that is not the one that captures the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from list" -l stream -d 'The stream that holds them, if that is not the one that captures the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand counter; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and not __fish_seen_subcommand_from ls rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and not __fish_seen_subcommand_from ls rm" -f -a "ls" -d 'List a stream\'s schedules, soonest first: when each is next due, and where it goes'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and not __fish_seen_subcommand_from ls rm" -f -a "rm" -d 'Cancel schedules'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and __fish_seen_subcommand_from ls" -l count -d 'List at most this many' -r
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand schedule; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand top" -l subjects -d 'Start with the busiest subjects. It subscribes to them, or to all, to count their messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -l sort -d 'Sort by this [default: name, but size for connections and rate for subjects]' -r -f -a "name\t''
rate\t''
messages\t''
size\t''"
complete -c natsy -n "__fish_natsy_using_subcommand top" -l filter -d 'Only the names that contain this, in any case' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -s d -l interval -d 'The time between samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -l count -d 'End after this many samples' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand top" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand top" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand top" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand top" -l consumers -d 'Start with every stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand top" -l connections -d 'Start with the clients: the bytes that wait for each, its rates and its round trip'
complete -c natsy -n "__fish_natsy_using_subcommand top" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand top" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand doctor" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand doctor" -s a -l all -d 'List every finding, instead of the first ten of each kind'
complete -c natsy -n "__fish_natsy_using_subcommand doctor" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand metrics" -l listen -d 'Serve them over HTTP at /metrics, to anyone who can reach this address' -r
complete -c natsy -n "__fish_natsy_using_subcommand metrics" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand work" -l filter -d 'Take only these subjects' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l jobs -d 'How many jobs run at once, up to 256' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l attempts -d 'Most runs for one message [default: the consumer\'s limit, else 3 with --dead-letter, else no limit]' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l backoff -d 'The waits before each retry; the last one repeats' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l job-timeout -d 'Stop a job that runs longer than this, and count it as failed' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l dead-letter -d 'After the last attempt, store the message on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l publish -d 'Store the command\'s output on this subject, or without a command, each result of --jq' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l batch -d 'Run the command once for up to N messages, as JSON Lines; N is up to 100000' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l batch-wait -d 'How long the first message of a batch waits for the rest' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l count -d 'End after taking this many messages; each retry counts' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand work" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand work" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand work" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand work" -s T -l terminate-at-end -d 'End when nothing is unread or awaiting a retry'
complete -c natsy -n "__fish_natsy_using_subcommand work" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand work" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and not __fish_seen_subcommand_from ls retry collect" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and not __fish_seen_subcommand_from ls retry collect" -f -a "ls" -d 'List dead letters, with where they came from and why they failed'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and not __fish_seen_subcommand_from ls retry collect" -f -a "retry" -d 'Send dead letters back to their subjects'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and not __fish_seen_subcommand_from ls retry collect" -f -a "collect" -d 'Keep the messages that another program\'s consumer gives up on'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l count -d 'List at most this many, oldest first' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from retry" -l seq -d 'Only the letter that `dlq ls` shows with this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from retry" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from collect" -l to -d 'Store the dead letters on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from collect" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand dlq; and __fish_seen_subcommand_from collect" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand apply" -l dry-run -d 'Only show the plan; exit 7 if there is anything to change'
complete -c natsy -n "__fish_natsy_using_subcommand apply" -l prune -d 'Delete what the file does not list, and recreate what cannot be changed in place'
complete -c natsy -n "__fish_natsy_using_subcommand apply" -s f -l force -d 'Do not ask before deleting or discarding'
complete -c natsy -n "__fish_natsy_using_subcommand apply" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand dump" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "stream" -d 'Save a stream and its consumers to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "account" -d 'Save every stream and bucket to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "restore" -d 'Create one stream, or all, from a backup'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "info" -d 'Show what a stream\'s backup holds'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "validate" -d 'Check that a stream\'s backup is whole'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "edit" -d 'Copy a stream\'s backup, keeping only some of its messages'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and not __fish_seen_subcommand_from stream account restore info validate edit lookup" -f -a "lookup"
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l chunk-size -d 'How much the broker sends in one message' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l window-size -d 'How much the broker sends before it waits' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l check -d 'Verify the stored messages first'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l no-consumers -d 'Leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l consumers
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from stream" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -l check -d 'Verify the stored messages first'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -l no-consumers -d 'Leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -l consumers
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -s f -l force
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -s w -l critical-warnings
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from account" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from restore" -f -a "stream" -d 'Create a stream from a backup, with its sequences, times and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from restore" -f -a "account" -d 'Create every stream and bucket of an account\'s backup'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from info" -l subjects -d 'List each subject with its number of messages'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from info" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from info" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from validate" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from validate" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from validate" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l subject -d 'Keep the messages on these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l exclude-subject -d 'Leave out those on these subjects [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l after -d 'Keep those stored at or after a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l before -d 'Keep those stored before a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l first-seq -d 'Keep those with this sequence or a higher one' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l last-seq -d 'Keep those with this sequence or a lower one' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l header -d 'Keep those that have the header, with exactly this value if one is given [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l exclude-header -d 'Leave out those that have the header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l payload-match -d 'Keep those whose body matches a regular expression [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l exclude-payload-match -d 'Leave out those whose body matches [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l last-per-subject -d 'Of what the filters keep, keep the newest N of each subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l obfuscation-key -r -F
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l kv-compact -d 'For a key-value bucket: keep each key\'s last value, and no deleted key'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l renumber -d 'Number the messages from 1, and leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l dry-run -d 'Count what would be kept, and write nothing'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l obfuscate
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand backup; and __fish_seen_subcommand_from lookup" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -f -a "connection" -d 'Check that the broker lets us in and answers'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -f -a "stream" -d 'Check that a stream exists, and is within the thresholds given'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -f -a "consumer" -d 'Check that a consumer exists, and is within the thresholds given'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -f -a "kv" -d 'Check that a key-value bucket exists, and is within the thresholds given'
complete -c natsy -n "__fish_natsy_using_subcommand check; and not __fish_seen_subcommand_from connection stream consumer kv roundtrip" -f -a "roundtrip" -d 'Check that a message published on a subject reaches a subscriber'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from connection" -l wait -d 'Try again until every check holds, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from connection" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from connection" -s J -l jetstream -d 'Check that JetStream answers too'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from connection" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l min-messages -d 'It must hold at least this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l max-age -d 'Its newest message must be no older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l replicas -d 'At least this many copies must be up to date' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l max-lag -d 'Its mirror, sources and replicas must be no more messages behind than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l wait -d 'Try again until every check holds, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from stream" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l max-unread -d 'At most this many messages may await their first delivery' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l max-unacked -d 'At most this many messages may await acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l max-age -d 'Its oldest unread message, if it has one, must be no older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l replicas -d 'At least this many copies must be up to date' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l wait -d 'Try again until every check holds, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from consumer" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l min-messages -d 'It must hold at least this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l max-age -d 'Its newest message must be no older than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l replicas -d 'At least this many copies must be up to date' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l max-lag -d 'Its mirror, sources and replicas must be no more messages behind than this' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l wait -d 'Try again until every check holds, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from kv" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from roundtrip" -l wait -d 'Try again until every check holds, for this long' -r
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from roundtrip" -l format -d 'Print the findings in this format [default: text]' -r -f -a "text\t''
prometheus\t''
junit\t''"
complete -c natsy -n "__fish_natsy_using_subcommand check; and __fish_seen_subcommand_from roundtrip" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l subjects -d 'The events on this subject [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand events" -l stream -d 'Read the events that this stream has stored, and follow it' -r
complete -c natsy -n "__fish_natsy_using_subcommand events" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand events" -l filter -d 'Only the events whose JSON matches, in either case' -r
complete -c natsy -n "__fish_natsy_using_subcommand events" -l count -d 'End after this many events' -r
complete -c natsy -n "__fish_natsy_using_subcommand events" -s a -l all -d 'Every kind of event'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l js-advisory -d 'JetStream\'s advisories'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l js-metric -d 'JetStream\'s metrics, such as sampled acknowledgements'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l srv-advisory -d 'The servers\' advisories [opposite: --no-srv-advisory]'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l no-srv-advisory
complete -c natsy -n "__fish_natsy_using_subcommand events" -l short -d 'A line for each event'
complete -c natsy -n "__fish_natsy_using_subcommand events" -l cloudevent -d 'Print each as a CloudEvents 1.0 document'
complete -c natsy -n "__fish_natsy_using_subcommand events" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "ls" -d 'List the running instances of services'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "info" -d 'Describe each instance of a service, and its endpoints'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "stats" -d 'Show the requests, errors and processing time of a service\'s endpoints'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "ping" -d 'Time a round trip to each instance; if none answers, exit 4'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "request" -d 'Send a request to a service\'s endpoint, found by its name'
complete -c natsy -n "__fish_natsy_using_subcommand service; and not __fish_seen_subcommand_from ls info stats ping request serve" -f -a "serve" -d 'Run a service to try things against, whose endpoint NAME.echo sends each request back'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from info" -s e -l endpoint -d 'Only the endpoints whose names match this regular expression' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from ping" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l count -d 'Send this many requests, each after the replies to the last' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l replies -d 'Wait for this many replies to each; 0 takes all that come within --timeout' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l reply-timeout -d 'How long to wait for each further reply [default: --timeout]' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l translate -d 'Print what this command makes of each reply; {{Subject}} is filled in' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l send-on -d 'Send a request for each line of stdin, or one for all of it' -r -f -a "eof\t''
newline\t''"
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l encode -d 'Send JSON as this format, hex digits as bytes, or anything compressed; cbor,gzip does both' -r -f -a "json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l decode -d 'Decode each body; auto goes by Content-Encoding and Content-Type, and gzip,cbor does both' -r -f -a "auto\t''
text\t''
json\t''
hex\t''
gzip\t''
msgpack\t''
cbor\t''"
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l proto -d 'The bodies are protobuf, by this .proto file or descriptor set' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l proto-type -d 'Their message type, such as shop.Order' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l proto-path -d 'Look for imports here, before the file\'s folder and those above it [repeatable]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l jq -d 'Filter and reshape each body, with $subject, $headers and $seq; no result passes over it' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l reply-proto-type -d 'The replies\' message type [default: --proto-type]' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l delimiter -d 'What follows each --raw body: \'\' for nothing, or text with \\0, \\n, \\r, \\t and \\\\' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l wait-for-empty -d 'Take replies until one is empty'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -l skip-undecodable -d 'Pass over and count the messages that do not decode, or that --jq fails on'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from request" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from serve" -s H -l header -d 'Add a header to each reply [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand service; and __fish_seen_subcommand_from serve" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "pub" -d 'Publish core messages, alone or to subscribers that count them'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "sub" -d 'Count what another process publishes'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "request" -d 'Send requests and wait for their replies'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "service" -d 'Measure requests and replies, with the two sides in different processes'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "js" -d 'Measure publishing to a stream, and reading it'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and not __fish_seen_subcommand_from pub sub request service js kv" -f -a "kv" -d 'Measure writing and reading keys'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l subscribers -d 'Also run this many subscribers' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l msgs -d 'How many messages [default: 100000]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l clients -d 'How many connections work at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l size -d 'The size of each message [default: 128]; of another program\'s, the size to expect' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l csv -d 'Also write the figures to this file, as CSV' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l subjects -d 'Spread the messages over this many subjects or keys' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l sleep -d 'The time from one of a client\'s messages to its next' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l batch -d 'Messages that a client sends or pulls at once [default: 4000 or 4 MiB, over all clients]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l payload -d 'Send what this file holds' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l throughput -d 'Send this many messages a second, over all clients' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l duration -d 'Send for this long at that rate, in place of --msgs' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l multisubjectmax -d 'Begin again after this many subjects; 0 never does [default: 100000]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l multisubject -d 'Give each message a subject of its own, SUBJECT.0 and so on'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -l multisubjectrandomize -d 'Take the subjects at random'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from pub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l msgs -d 'How many messages [default: 100000]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l clients -d 'How many connections work at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l size -d 'The size of each message [default: 128]; of another program\'s, the size to expect' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l csv -d 'Also write the figures to this file, as CSV' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -l multisubject -d 'Subscribe to SUBJECT.*, where `bench pub --multisubject` publishes'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from sub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l msgs -d 'How many messages [default: 100000]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l clients -d 'How many connections work at once' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l size -d 'The size of each message [default: 128]; of another program\'s, the size to expect' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l csv -d 'Also write the figures to this file, as CSV' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l subjects -d 'Spread the messages over this many subjects or keys' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l sleep -d 'The time from one of a client\'s messages to its next' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l batch -d 'Messages that a client sends without waiting for their answers' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l payload -d 'Send what this file holds' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l throughput -d 'Send this many messages a second, over all clients' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l duration -d 'Send for this long at that rate, in place of --msgs' -r
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from request" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from service" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from service" -f -a "request" -d 'Send requests and wait for their replies'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from service" -f -a "serve" -d 'Answer requests, until --msgs have come or it is stopped'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -f -a "pub" -d 'Publish to a stream, which acknowledges the messages'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -f -a "consume" -d 'Pull from a durable consumer, which the clients share, and acknowledge each message'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -f -a "fetch" -d 'Like consume, but a client ends each pull before it begins the next'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -f -a "ordered" -d 'Replay a stream without acknowledgements; each client reads all of it'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from js" -f -a "get" -d 'Read a stream by direct gets, with no consumer'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from kv" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from kv" -f -a "put" -d 'Write the keys in turn'
complete -c natsy -n "__fish_natsy_using_subcommand bench; and __fish_seen_subcommand_from kv" -f -a "get" -d 'Read the keys in turn'
complete -c natsy -n "__fish_natsy_using_subcommand rtt" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand latency" -l server-b -d 'The subscriber\'s server, which gets the same credentials [default: the publisher\'s]' -r
complete -c natsy -n "__fish_natsy_using_subcommand latency" -l size -d 'The size of each message, at least 8' -r
complete -c natsy -n "__fish_natsy_using_subcommand latency" -l rate -d 'Messages a second' -r
complete -c natsy -n "__fish_natsy_using_subcommand latency" -l duration -d 'How long to send for' -r
complete -c natsy -n "__fish_natsy_using_subcommand latency" -l histogram -d 'Write the percentiles in milliseconds to FILE.histogram, as HdrHistogram\'s plotter reads them' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand latency" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand trace" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand trace" -l deliver -d 'Really deliver and store it'
complete -c natsy -n "__fish_natsy_using_subcommand trace" -s T -l timestamp -d 'Say when each step happened'
complete -c natsy -n "__fish_natsy_using_subcommand trace" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "add" -d 'Save a server and its credentials under a name'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "ls" -d 'List contexts'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "select" -d 'Use a context from now on, here and in the `nats` CLI'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "unselect" -d 'Use no context, and so the local store'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "previous" -d 'Go back to the context that was selected before'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "info" -d 'Show a context, without its secrets'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "edit" -d 'Change a context in $EDITOR'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "copy" -d 'Copy a context, with any connection options changed'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "rm" -d 'Delete a context'
complete -c natsy -n "__fish_natsy_using_subcommand context; and not __fish_seen_subcommand_from add ls select unselect previous info edit copy rm validate" -f -a "validate" -d 'Check that contexts can be used; exit 7 if one cannot'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from add" -l description -d 'What the context is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from add" -l nsc -r
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from add" -l select -d 'Use it from now on'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from ls" -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from select" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from unselect" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from previous" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from info" -l connect -d 'Also try connecting'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from copy" -l description -d 'What the context is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from copy" -l nsc -r
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from copy" -l select -d 'Use it from now on'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from copy" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from validate" -l connect -d 'Also try connecting'
complete -c natsy -n "__fish_natsy_using_subcommand context; and __fish_seen_subcommand_from validate" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -f -a "info" -d 'Show the connection, and the account\'s JetStream use and limits'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -f -a "report" -d 'Show this account\'s clients and traffic'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -f -a "tls" -d 'Show the server\'s certificates; exit 7 if one expires soon'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -f -a "backup" -d 'Save every stream and bucket to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand account; and not __fish_seen_subcommand_from info report tls backup restore" -f -a "restore" -d 'Create every stream and bucket of an account\'s backup'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from report" -f -a "connections" -d 'List this account\'s clients'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from report" -f -a "statistics" -d 'Show this account\'s connections and traffic'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from tls" -l expire-warn -d 'How soon is soon; 0 never fails' -r
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from tls" -l no-pem -d 'Leave out the certificates as PEM'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from tls" -l pem
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from tls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -l check -d 'Verify the stored messages first'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -l no-consumers -d 'Leave the consumers out'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -l consumers
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -s f -l force
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -s w -l critical-warnings
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from backup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -l cluster -d 'Place the stream in this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -l tag -d 'Place the stream on servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -l replicas -d 'Copies to keep in a cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -l no-progress -d 'Show no progress bar'
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -l progress
complete -c natsy -n "__fish_natsy_using_subcommand account; and __fish_seen_subcommand_from restore" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and not __fish_seen_subcommand_from nkey" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and not __fish_seen_subcommand_from nkey" -f -a "nkey" -d 'Make nkeys, and sign or encrypt with them'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "gen" -d 'Make a key, and print its seed, which is the secret'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "show" -d 'Print the public key of a seed'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "sign" -d 'Print a file\'s signature'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "verify" -d 'Check a file\'s signature; exit 7 if it is wrong'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "seal" -d 'Encrypt a file for the holder of another curve key'
complete -c natsy -n "__fish_natsy_using_subcommand auth; and __fish_seen_subcommand_from nkey" -f -a "unseal" -d 'Decrypt a file that was sealed for your curve key'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "ls" -d 'List the servers'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "info" -d 'Show one server\'s settings and load'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "ping" -d 'Time an answer from every server'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "check" -d 'Check something for a monitoring system, as `nats` does'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "report" -d 'Compare what the servers are doing'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "request" -d 'Print the servers\' own monitoring documents, as a line of JSON for each server'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "watch" -d 'Watch the servers\' figures change'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "account" -d 'Inspect or purge any account'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "cluster" -d 'Change a cluster\'s leader, members and spread of clients'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "config" -d 'Act on a server\'s configuration'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "mappings" -d 'Try a subject mapping or transform, without changing any server'
complete -c natsy -n "__fish_natsy_using_subcommand server; and not __fish_seen_subcommand_from ls info ping check report request watch account cluster config mappings passwd" -f -a "passwd" -d 'Hash a password with bcrypt, for a server\'s configuration'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ls" -l sort -d 'The order' -r -f -a "name\t''
cluster\t''
conns\t''
subs\t''
routes\t''
gws\t''
mem\t''
cpu\t''
slow\t''
uptime\t''
rtt\t''"
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ls" -s R -l reverse -d 'Turn the order round'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ls" -l compact -d 'Leave out the domain that all the servers\' names end in'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ls" -l no-compact
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ping" -l id -d 'Show each server\'s id'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ping" -l graph -d 'Draw a bar for each round trip'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from ping" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -l format -d 'Print the result in this format [default: nagios]' -r -f -a "nagios\t''
json\t''
prometheus\t''
text\t''"
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -l namespace -d 'What the names of Prometheus metrics begin with [default: nats_server_check]' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -l outfile -d 'Replace this file with the result, in one step, instead of printing it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "connection" -d 'Check how long it takes to connect, to ping, and to get a message back'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "stream" -d 'Check a stream\'s replicas, messages, subjects, sources and mirror'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "consumer" -d 'Check a consumer\'s backlog, and when it last delivered and was acknowledged'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "message" -d 'Check the age and the body of the newest message on a subject'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "meta" -d 'Check the meta group of a JetStream cluster, as a system user'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "request" -d 'Check that a service answers a request, in time and as expected'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "jetstream" -d 'Check the account\'s use of its limits, and the replicas of all its streams'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "server" -d 'Check one server\'s load, uptime, settings and certificates, as a system user'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "kv" -d 'Check that a key-value bucket exists, how many values it has, and that a key is set'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "credential" -d 'Check when a credentials file expires, without connecting'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from check" -f -a "exporter" -d 'Serve the results of several checks to Prometheus'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "jetstream" -d 'Show each server\'s JetStream load, and how the cluster\'s members stand'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "connections" -d 'List the clients of all the servers'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "accounts" -d 'Compare the accounts\' connections and traffic'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "health" -d 'Ask each server whether it is healthy; exit 7 if one is not, or does not answer'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "cpu" -d 'Compare the servers\' use of CPU'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "mem" -d 'Compare the servers\' use of memory'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "routes" -d 'List the connections between the servers of a cluster'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "gateways" -d 'List the connections between clusters'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from report" -f -a "leafnodes" -d 'List the connections to and from leaf nodes'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -l name -d 'Only the servers whose name has this text' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -l host -d 'Only the servers whose host has this text' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -l cluster -d 'Only the servers of this cluster' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -l tags -d 'Only the servers with this tag [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "connections" -d 'The clients'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "jetstream" -d 'JetStream\'s use, and its accounts, streams and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "variables" -d 'The settings and load'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "accounts" -d 'The list of accounts, or one in detail'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "subscriptions" -d 'The subscriptions'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "jetstream-health" -d 'The verdict of a health check'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "routes" -d 'The connections within a cluster'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "gateways" -d 'The connections between clusters'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "leafnodes" -d 'The connections to and from leaf nodes'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "raft" -d 'The state of the Raft groups'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "ipqueue" -d 'The queues inside a server'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "profile" -d 'Save a Go profile of each server to a file; a CPU profile runs for --timeout'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from request" -f -a "kick" -d 'Close a client\'s connection'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from watch" -f -a "servers" -d 'Watch each server\'s clients, traffic and load'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from watch" -f -a "jetstream" -d 'Watch each server\'s JetStream storage and requests'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from watch" -f -a "accounts" -d 'Watch each account\'s connections and traffic'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from watch" -f -a "api" -d 'Watch the use of the JetStream API'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from account" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from account" -f -a "info" -d 'Show an account\'s mappings, imports and exports, as one server has them'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from account" -f -a "purge" -d 'Delete all the streams, consumers and buckets of an account'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from cluster" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from cluster" -f -a "step-down" -d 'Have another server lead the JetStream cluster, and wait until it does'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from cluster" -f -a "evacuate" -d 'Move every stream and consumer off a server, and wait until it is empty'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from cluster" -f -a "peer-remove" -d 'Take a server out of the JetStream cluster for good'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from cluster" -f -a "balance" -d 'Even out the clients of each cluster, by closing connections on its busier servers'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from config" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from config" -f -a "reload" -d 'Have a server read its configuration file again'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from mappings" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from passwd" -s p -l pass -d 'The password [default: ask for it]' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from passwd" -s c -l cost -d 'Each step doubles the work of a login' -r
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from passwd" -s g -l generate -d 'Make up a password, and print it too'
complete -c natsy -n "__fish_natsy_using_subcommand server; and __fish_seen_subcommand_from passwd" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s a -l addr -d 'The address to listen on; any but loopback needs credentials or --no-auth [default: 127.0.0.1]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s p -l port -d 'The port to listen on; 0 picks a free one [default: 4222]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s c -l config -d 'Take users, permissions, ports and limits from a nats-server\'s configuration file' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s m -l http-port -d 'Answer /healthz, /metrics and the other monitoring pages on this port; 0 picks a free one' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l max-payload -d 'The largest message, headers included, up to 64MiB [default: 1MiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l apply -d 'Before it is ready, create the streams, consumers and buckets of this file, as `apply` does' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l log-format -d 'How the log on stderr is written [default: text, or json with --json]' -r -f -a "text\t''
json\t''"
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l log-level -d 'The least that is logged; debug adds each connection' -r -f -a "debug\t''
info\t''
warn\t''
error\t''"
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s t -l test -d 'Only check the configuration file, and start nothing'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l no-auth -d 'Let anyone who can reach the address in'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand run" -s c -l config -d 'Take users, permissions, ports and limits from a nats-server\'s configuration file' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand run" -s m -l http-port -d 'Answer /healthz, /metrics and the other monitoring pages on this port; 0 picks a free one' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l max-payload -d 'The largest message, headers included, up to 64MiB [default: 1MiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l apply -d 'Before it is ready, create the streams, consumers and buckets of this file, as `apply` does' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand run" -l chaos -d 'Make these things go wrong, within NATS\'s guarantees; several go between commas' -r -f -a "redeliver\t''
lose-acks\t''
disconnect\t''
delay\t''
restart\t''
all\t''"
complete -c natsy -n "__fish_natsy_using_subcommand run" -l chaos-rate -d 'The chance of each, for a message [default: 5%]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l chaos-seed -d 'Make the same choices as the run that printed this seed' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l cluster -d 'Start this many real nats-servers, from PATH, in place of the bundled broker' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand clock; and not __fish_seen_subcommand_from advance" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand clock; and not __fish_seen_subcommand_from advance" -f -a "advance" -d 'Move the clock forward, and wait for all that falls due'
complete -c natsy -n "__fish_natsy_using_subcommand clock; and __fish_seen_subcommand_from advance" -l reader-wait -d 'On the way, give a reader this long to answer each delivery [default: 100ms]' -r
complete -c natsy -n "__fish_natsy_using_subcommand clock; and __fish_seen_subcommand_from advance" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair" -f -a "info" -d 'Show where the store is, its format and size, and who is serving it'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair" -f -a "verify" -d 'Read everything, and report what is damaged'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair" -f -a "repair" -d 'Rebuild indexes, and set damaged files aside'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand cluster-janitor" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and not __fish_seen_subcommand_from lookup ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and not __fish_seen_subcommand_from lookup ls" -f -a "lookup" -d 'Say what an error number means'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and not __fish_seen_subcommand_from lookup ls" -f -a "ls" -d 'List the error numbers'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and __fish_seen_subcommand_from lookup" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and __fish_seen_subcommand_from ls" -s R -l reverse -d 'Turn the order round'
complete -c natsy -n "__fish_natsy_using_subcommand errors; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -s h -l help -d 'Print help'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l names-for -d 'Print the names that can finish this command line' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand man" -l dir -d 'Write every page into this folder' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand man" -s h -l help -d 'Print help'

function __natsy_find_names
    set -l line (commandline --current-process --cut-at-cursor | string collect)
    set -g __natsy_names (command natsy completions --names-for="$line" 2>/dev/null)
    set -q __natsy_names[1]
end

complete -c natsy -n __natsy_find_names -f -a '$__natsy_names'
# After a flag that takes a value, fish looks only at that flag's own rules.
for flag in context to-context stream mirror source durable subject filter last-for
    complete -c natsy -n __natsy_find_names -l $flag -x -a '$__natsy_names'
end
