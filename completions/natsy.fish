# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_natsy_global_optspecs
    string join \n s/server= context= no-context local store= j/json timeout= user= password= token= creds= nkey= jwt= seed= tlscert= tlskey= tlsca= tlsfirst no-tlsfirst js-domain= js-api-prefix= inbox-prefix= connection-name= trace h/help V/version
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

complete -c natsy -n "__fish_natsy_needs_command" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_needs_command" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_needs_command" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_needs_command" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_needs_command" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_needs_command" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_needs_command" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_needs_command" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_needs_command" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_needs_command" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_needs_command" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_needs_command" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_needs_command" -s V -l version -d 'Print version'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "stream" -d 'Create, inspect and change streams, which store messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "streams" -d 'Create, inspect and change streams, which store messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "consumer" -d 'Create, inspect and move consumers, which remember a reader\'s place in a stream'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "consumers" -d 'Create, inspect and move consumers, which remember a reader\'s place in a stream'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "pub" -d 'Publish messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "publish" -d 'Publish messages'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "sub" -d 'Print messages: live, from a stream, or from where a consumer left off'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "subscribe" -d 'Print messages: live, from a stream, or from where a consumer left off'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "serve" -d 'Open the local store to any NATS client'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "run" -d 'Run a command against a throw-away broker'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "store" -d 'Inspect, check and repair the local store'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "shared-broker" -d 'The broker that commands which wait or stream start for themselves'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "demo" -d 'Show natsy at work in a scratch store: stop a subscriber, and get just what it missed'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "completions" -d 'Print a shell\'s tab-completion script'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "man" -d 'Print a command\'s manual page, or write them all to a folder'
complete -c natsy -n "__fish_natsy_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "rm" -d 'Delete a stream, with its messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l mirror -d 'Be an exact copy of this stream (a name, or JSON)' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l source -l sources -d 'Also copy the messages of this stream (a name, or JSON) [repeatable]' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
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
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l state -d 'Leave the settings out of the text'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l mirror -d 'Be an exact copy of this stream (a name, or JSON)' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l source -l sources -d 'Also copy the messages of this stream (a name, or JSON) [repeatable]' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l connection-name -d 'The name that the server shows for this connection' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l seq -d 'Only the messages before this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l keep -d 'Leave this many of the newest' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s S -l last-for -d 'Get the last message on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l id -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from view" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "rm" -d 'Delete a stream, with its messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand stream; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "rm" -d 'Delete a stream, with its messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and not __fish_seen_subcommand_from add ls info edit rm purge get view help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l mirror -d 'Be an exact copy of this stream (a name, or JSON)' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l source -l sources -d 'Also copy the messages of this stream (a name, or JSON) [repeatable]' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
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
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l subject -d 'Only the streams that capture this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l state -d 'Leave the settings out of the text'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l description -d 'What the stream is for' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l subjects -d 'Subjects to capture; `*` is one token and `>` the rest [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l mirror -d 'Be an exact copy of this stream (a name, or JSON)' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l source -l sources -d 'Also copy the messages of this stream (a name, or JSON) [repeatable]' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l connection-name -d 'The name that the server shows for this connection' -r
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
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l seq -d 'Only the messages before this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l keep -d 'Leave this many of the newest' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from purge" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s S -l last-for -d 'Get the last message on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l id -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l subject -d 'Only the messages on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from view" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "rm" -d 'Delete a stream, with its messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand streams; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "rm" -d 'Delete a consumer, and the position that it remembers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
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
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l ephemeral -d 'Let the consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l wait -d 'Delay the acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l count -d 'Take this many, one at a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l ack -d 'Acknowledge the message (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l no-ack -d 'Leave it unacknowledged, to come again after the ack wait'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l nak -d 'Have it delivered again at once'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l term -d 'Have it never delivered again'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from next" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l to -d 'Move to start, end, a sequence, a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l sequence -d 'Move to this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "rm" -d 'Delete a consumer, and the position that it remembers'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumer; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "rm" -d 'Delete a consumer, and the position that it remembers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and not __fish_seen_subcommand_from add ls info rm next reset help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l config -d 'Read settings from a YAML or JSON file; flags override it' -r -F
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
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l ephemeral -d 'Let the consumer go away soon after its last reader'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s i -l interactive -d 'Ask about the main settings'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l defaults -d 'Never ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l pull -d 'Wait for readers to ask for messages (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l flow-control -d 'Push no faster than the reader takes them [opposite: --no-flow-control]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-flow-control
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l headers-only -d 'Deliver headers without bodies [opposite: --no-headers-only]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-headers-only
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l memory -d 'Keep the consumer\'s position in memory [opposite: --no-memory]'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-memory
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s n -l names -d 'Print only the names'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from ls" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from rm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l wait -d 'Delay the acknowledgement' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l count -d 'Take this many, one at a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l ack -d 'Acknowledge the message (the default)'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l no-ack -d 'Leave it unacknowledged, to come again after the ack wait'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l nak -d 'Have it delivered again at once'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l term -d 'Have it never delivered again'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s r -l raw -d 'Print only the body'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from next" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l to -d 'Move to start, end, a sequence, a time, or a duration ago' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l sequence -d 'Move to this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s f -l force -d 'Do not ask'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "rm" -d 'Delete a consumer, and the position that it remembers'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand consumers; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l id -d 'Let the stream drop a repeat of this id (implies -J)' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l reply -d 'Ask for replies on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l count -d 'Publish this many times' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l sleep -d 'Pause between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l send-on -d '`newline` is --lines' -r -f -a "newline\t''
eof\t''"
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s J -l jetstream -d 'Wait for a stream to store each message'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l lines -d 'Send each line of stdin as a message'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l jsonl -d 'Read a message from each line of stdin, as `sub --json` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s q -l quiet -d 'Print no summary and no progress'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand pub" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand pub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l id -d 'Let the stream drop a repeat of this id (implies -J)' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s H -l header -d 'Add a header [repeatable]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l reply -d 'Ask for replies on this subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l count -d 'Publish this many times' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l sleep -d 'Pause between messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l send-on -d '`newline` is --lines' -r -f -a "newline\t''
eof\t''"
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s J -l jetstream -d 'Wait for a stream to store each message'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l lines -d 'Send each line of stdin as a message'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l jsonl -d 'Read a message from each line of stdin, as `sub --json` writes them'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l force-stdin -d 'Read the body from stdin even if that is a terminal'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l no-templates -d 'Leave {{...}} as typed'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l templates
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s q -l quiet -d 'Print no summary and no progress'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand publish" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand publish" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l stream -d 'Read this stream, instead of finding it from the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l durable -d 'Read through this consumer, creating it if need be' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l queue -d 'Share live messages with the others in this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l wait -d 'End after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l all -d 'Start from the stream\'s first message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l new -d 'Start from the stream\'s next message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l last -d 'Start from the stream\'s last message'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l last-per-subject -d 'Start from the last message of each subject'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l ack -d 'Acknowledge each message once it is written'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s T -l terminate-at-end -d 'End when caught up'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand sub" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand sub" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l since -d 'Start from a duration ago, or from a time' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l start-sequence -d 'Start from this sequence' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l stream -d 'Read this stream, instead of finding it from the subject' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l durable -d 'Read through this consumer, creating it if need be' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l queue -d 'Share live messages with the others in this queue group' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l count -d 'End after this many messages' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l wait -d 'End after this long without a message' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l all -d 'Start from the stream\'s first message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l new -d 'Start from the stream\'s next message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l last -d 'Start from the stream\'s last message'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l last-per-subject -d 'Start from the last message of each subject'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l ack -d 'Acknowledge each message once it is written'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l no-ack
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s r -l raw -d 'Print only the bodies'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s T -l terminate-at-end -d 'End when caught up'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand subscribe" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s a -l addr -d 'The address to listen on; any but loopback needs credentials or --no-auth' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s p -l port -d 'The port to listen on; 0 picks a free one' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s m -l http-port -d 'Answer /healthz and /varz over HTTP on this port; 0 picks a free one' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l max-payload -d 'The largest message, headers included, up to 64MiB [default: 1MiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l no-auth -d 'Let anyone who can reach the address in'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand serve" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand run" -s m -l http-port -d 'Answer /healthz and /varz over HTTP on this port; 0 picks a free one' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l max-payload -d 'The largest message, headers included, up to 64MiB [default: 1MiB]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand run" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand run" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand run" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand run" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand run" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand run" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand run" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -f -a "info" -d 'Show where the store is, its format and size, and who is serving it'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -f -a "verify" -d 'Read everything, and report what is damaged'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -f -a "repair" -d 'Rebuild indexes, and set damaged files aside'
complete -c natsy -n "__fish_natsy_using_subcommand store; and not __fish_seen_subcommand_from info verify repair help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from repair" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "info" -d 'Show where the store is, its format and size, and who is serving it'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "verify" -d 'Read everything, and report what is damaged'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "repair" -d 'Rebuild indexes, and set damaged files aside'
complete -c natsy -n "__fish_natsy_using_subcommand store; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand shared-broker" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand demo" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand demo" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand completions" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand man" -l dir -d 'Write every page into this folder' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand man" -s s -l server -d 'Use this NATS server, or several with commas [env: NATS_URL]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l context -d 'Use the server of this `nats` context [env: NATS_CONTEXT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l store -d 'Use the local store in this folder [env: NATSY_STORE]' -r -F
complete -c natsy -n "__fish_natsy_using_subcommand man" -l timeout -d 'How long to wait for an answer [default: 5s] [env: NATS_TIMEOUT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l user -d 'User name, or a token [env: NATS_USER]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l password -d 'Password [env: NATS_PASSWORD]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l token -d 'Token [env: NATS_TOKEN]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l creds -d 'Credentials file [env: NATS_CREDS]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l nkey -d 'File with a user\'s nkey seed [env: NATS_NKEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l jwt -d 'A user\'s JWT [env: NATS_JWT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l seed -d 'The seed that goes with --jwt [env: NATS_SEED]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l tlscert -d 'Client certificate [env: NATS_CERT]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l tlskey -d 'The client certificate\'s key [env: NATS_KEY]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l tlsca -d 'Certificate authority to trust [env: NATS_CA]' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l js-domain -d 'JetStream domain' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l js-api-prefix -d 'Subject prefix of the JetStream API' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l inbox-prefix -d 'Subject prefix for replies' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l connection-name -d 'The name that the server shows for this connection' -r
complete -c natsy -n "__fish_natsy_using_subcommand man" -l no-context -d 'Pass over the selected context'
complete -c natsy -n "__fish_natsy_using_subcommand man" -l local -d 'Use the local store, even if a context or NATS_URL names a server'
complete -c natsy -n "__fish_natsy_using_subcommand man" -s j -l json -d 'Print results, notes and errors as JSON'
complete -c natsy -n "__fish_natsy_using_subcommand man" -l tlsfirst -d 'Start TLS before the server\'s greeting; --no-tlsfirst overrides a context'
complete -c natsy -n "__fish_natsy_using_subcommand man" -l no-tlsfirst
complete -c natsy -n "__fish_natsy_using_subcommand man" -l trace -d 'Show JetStream API requests and their answers'
complete -c natsy -n "__fish_natsy_using_subcommand man" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "stream" -d 'Create, inspect and change streams, which store messages'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "consumer" -d 'Create, inspect and move consumers, which remember a reader\'s place in a stream'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "pub" -d 'Publish messages'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "sub" -d 'Print messages: live, from a stream, or from where a consumer left off'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "serve" -d 'Open the local store to any NATS client'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "run" -d 'Run a command against a throw-away broker'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "store" -d 'Inspect, check and repair the local store'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "shared-broker" -d 'The broker that commands which wait or stream start for themselves'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "demo" -d 'Show natsy at work in a scratch store: stop a subscriber, and get just what it missed'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "completions" -d 'Print a shell\'s tab-completion script'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "man" -d 'Print a command\'s manual page, or write them all to a folder'
complete -c natsy -n "__fish_natsy_using_subcommand help; and not __fish_seen_subcommand_from stream consumer pub sub serve run store shared-broker demo completions man help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "add" -d 'Create a stream'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "ls" -d 'List streams'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "info" -d 'Show a stream\'s settings and what it holds'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "edit" -d 'Change a stream\'s settings'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "rm" -d 'Delete a stream, with its messages and consumers'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "purge" -d 'Remove messages from a stream, and keep the stream'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "get" -d 'Print one stored message'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from stream" -f -a "view" -d 'Read through a stream\'s messages, without consuming them'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "add" -d 'Create a consumer'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "ls" -d 'List a stream\'s consumers'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "info" -d 'Show a consumer\'s settings and where it stands'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "rm" -d 'Delete a consumer, and the position that it remembers'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "next" -d 'Take a pull consumer\'s next message, print it and acknowledge it'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from consumer" -f -a "reset" -d 'Offer a consumer\'s unacknowledged messages again, or move it'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "info" -d 'Show where the store is, its format and size, and who is serving it'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "verify" -d 'Read everything, and report what is damaged'
complete -c natsy -n "__fish_natsy_using_subcommand help; and __fish_seen_subcommand_from store" -f -a "repair" -d 'Rebuild indexes, and set damaged files aside'
