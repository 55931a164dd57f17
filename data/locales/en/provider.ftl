### Why a call to a model failed. Each cause follows the model's name.

provider_failed = Model "{ $name }" ({ $label }): { $cause }
provider_sign = ({ $sign })
provider_sign_and_words = ({ $sign }): { $said }
provider_http_status = HTTP { $status }
provider_error_in_stream = an error in the stream

## The server

provider_cut_short = the stream was cut short before the answer ended.
    .remedy = Check the connection and the server's log.
provider_too_large = its answer passed 4 MiB and was cut off.
    .remedy = Set "max_tokens" for it, or choose another model.
provider_error_too_large = its error (HTTP { $status }) passed 4 MiB and was cut off.
    .remedy = Check the model's "url" and the server's log.
provider_idle_bytes = its stream went on for 4 MiB without adding to the answer, and was cut off.
    .remedy = Check the model's "url" and the server's log.
provider_idle_lines = its stream went on for 100,000 lines without adding to the answer, and was cut off.
    .remedy = Check the model's "url" and the server's log.
provider_stream_too_large = its stream passed 128 MiB and was cut off.
    .remedy = Check the model's "url" and the server's log.
provider_foreign = { $destination } did not answer in the { $kind } format.
    .remedy = Check the model's "url" and "kind".
provider_bad_url = its "url" is not valid: { $cause }.
provider_unreachable = cannot reach { $destination }: { $cause }.
    .remedy = Check that the server is running, and the model's "url".
provider_unknown_authority = the certificate of { $destination } is signed by an authority (CA) that this machine does not trust.
    .remedy = If it is your company's or its proxy's, set SSL_CERT_FILE to a PEM file that holds that authority's certificate.
provider_bad_certificate = the certificate of { $destination } is not valid: { $cause }.
    .remedy = Check the model's "url", this machine's clock, and any proxy in HTTPS_PROXY.
provider_no_certificates = no trusted certificates can be read: { $cause }.
    .remedy = Install the system's CA certificates, or set SSL_CERT_FILE to a PEM file that holds them.
provider_tls_failed = no secure connection to { $destination } could be made: { $cause }.
    .remedy = Check whether the model's "url" should start with http://, and any proxy in HTTPS_PROXY.
provider_workspace_wanted = the key needs the ID of a workspace { $detail }.
    .remedy = Set { $variable } to it. Unless the key is in ANTHROPIC_API_KEY, also give the model "headers: {"{"}anthropic-workspace-id: { $variable }{"}"}".
provider_header_not_set = ${ $variable } is not set.
    .remedy = Set { $variable } to the value of the header "{ $header }" in the shell that starts gavel.
provider_header_malformed = ${ $variable } holds characters that no header may have.
    .remedy = Set { $variable } to the value of the header "{ $header }" in the shell that starts gavel.
provider_daily_quota = the day's quota is used up { $detail }.
    .remedy = Resume tomorrow, or choose another model with --model.
provider_no_answer = no answer
provider_key_refused = the key was refused { $detail }.
    .remedy = Check the key in ${ $variable }, and that it may use this model.
provider_key_wanted = the server wants a key { $detail }.
    .remedy = Name the variable that holds it with "key_env".
provider_key_not_set = ${ $variable } is not set.
    .remedy = Set { $variable } to your key in the shell that starts gavel.
provider_key_malformed = ${ $variable } holds characters that no key has.
    .remedy = Set { $variable } to your key in the shell that starts gavel.
provider_model_not_found = the model was not found { $detail }.
    .remedy = The name may be misspelt or retired, or the "url" wrong. { $offered } lists what the server has.
provider_redirected = the server redirects elsewhere { $detail }.
    .remedy = Put the final address in the model's "url".
provider_no_credit = the account has no credit left { $detail }.
    .remedy = Check its billing, or choose another model with --model.
provider_rate_limited = the rate limit was reached { $detail }.
    .remedy = Wait a while, or lower the model's "parallel".
provider_prompt_too_long = the prompt does not fit { $detail }.
    .remedy = Set the model's "context_tokens" to what it can hold, or send less.
provider_overloaded = the provider is overloaded { $detail }.
    .remedy = Try again later, or choose another model with --model.
provider_server_failed = the server failed { $detail }.
    .remedy = Try again later, or choose another model with --model.
provider_no_vision = Ollama says that this model takes no images.
provider_request_failed = the request failed { $detail }.
    .remedy = Check the model's settings and the server's log.
provider_long_wait = The provider asks for a wait of { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}. Resume after that.

## A program

provider_no_program = there is no program "{ $name }" that this login may run.
    .remedy = Install it, or correct the model's "run".
provider_program_did_not_start = the program did not start: { $cause }.
    .remedy = Install it, or correct the model's "run".
provider_program_failed = the program failed { $detail }.
    .remedy = Run it by hand to see what it needs, such as a login.

## The answer

provider_refused = it refused to answer.
    .remedy = Reword the subject, or choose another model with --model.
provider_refused_saying = it refused to answer: { $said }.
    .remedy = Reword the subject, or choose another model with --model.
provider_filtered = it refused to answer: the content filter stopped it.
    .remedy = Reword the subject, or choose another model with --model.
provider_out_of_room = it reached its length limit before the answer ended.
    .remedy = Raise the model's "max_tokens" or "context_tokens".
provider_bad_answer = its answer still broke the rules after two repairs: { $problems }
    .remedy = Try again, or choose a stronger model with --model.
provider_no_room = even the shortest prompt needs more than the { $room ->
    [one] { $room } token
   *[other] { $room } tokens
} it has room for.
    .remedy = Raise the model's "context_tokens".
provider_cannot_prepare = Cannot prepare for a model call
