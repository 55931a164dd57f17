### Transcribers, recordings, dictation and reading aloud.

## The role

voice_role = transcriber
voice_job = turns recordings and dictation into text
voice_preset = whisper.cpp on this machine, as the transcriber
voice_what_is_sent = the sound of the recordings that you import, and of what you dictate
voice_transcriber_is_off = There is no transcriber now.
voice_give_it_the_role = To transcribe with it: { $choose }.
voice_only_transcribes = "{ $name }" takes audio, so it can only be the transcriber.
    .remedy = Give it that role with { $choose }.
voice_no_transcriber = Speech needs a transcriber, and you have none.
    .remedy = Add one, as with { $add }, and choose it with { $choose }.
voice_probe_heard = "{ $model }" heard "{ $words }" in a spoken sample, in { $seconds } s.
voice_probe_heard_nothing = "{ $model }" heard nothing in a spoken sample.
    .remedy = Check its settings. A program must print the words: run it by hand to see that it does.

## Causes, which follow the model's name

voice_kind_cannot_transcribe = it cannot be given audio.
    .remedy = A transcriber is a server of kind openai, or a program with { $placeholder } among its arguments.
voice_too_slow = it gave no answer in { $seconds } s.
    .remedy = Choose a smaller model, or raise sentinel.max_call_seconds.
voice_upload_too_large = the server refuses even a few seconds of audio as too large.
    .remedy = Raise the limit on uploads at the server, or at its proxy.
voice_transcriber_failed = the program failed { $detail }.
    .remedy = Run it by hand to see what it needs, such as its model file.

## Recordings

voice_reading = Reading the sound of { $path }…
voice_transcribing_with = Transcribing with { $model }
voice_cannot_keep = Cannot keep the sound in a temporary file
voice_cannot_decode = Cannot read the sound of { $path }
voice_no_ffmpeg = { $path } is not a plain WAV file, and reading it needs ffmpeg.
    .remedy = Install ffmpeg ("apt install ffmpeg" or "brew install ffmpeg"), or save the recording as WAV.
voice_ffmpeg_failed = ffmpeg found no sound that it can read in { $path }: { $said }.
    .remedy = Check that the file is whole, and plays with sound.
voice_no_speech = No speech was heard in { $path }.
    .remedy = Check that it plays with sound, and try the transcriber with { $test }.
voice_question_title = Sending audio
voice_may_send = { $disclosure } Send { $path } ({ $minutes } min), with the voices of all who speak in it?
voice_not_sent = { $path } was not sent to { $destination }, since you have not agreed to that.
    .remedy = Agree when asked or with --yes, or list "{ $name }" under voice.send_to in your own config.

## Dictation

voice_may_send_dictation = { $disclosure } Send what you dictate, until this workbench closes?
voice_listening = ● Listening. { $key } stops, and { $cancel } discards it.
voice_transcribing = Transcribing… { $cancel } discards it.
voice_try_again = { $error } The sound is kept: { $key } tries again, and { $cancel } discards it.
voice_discarded = The dictation was discarded.
voice_dictated = Dictation
voice_not_a_text_field = Move to a text field to dictate.
voice_nothing_heard = No words were heard. Check that the microphone is on, and is the one that voice.record uses.
voice_no_recorder = Dictation needs a command that records into the file { $placeholder }.
    .remedy = Put one in { $file }. With SoX, it is { $example }
voice_cannot_record = Cannot start voice.record
voice_nothing_recorded = Nothing was recorded. { $said }
    .remedy = Run the command of voice.record by hand to see what it needs.
voice_no_program = { $setting } names "{ $name }", which is no program that this login may run.
    .remedy = Install it, or correct { $file }.

## Reading aloud

voice_cannot_speak = Cannot start voice.speak
voice_speaker_failed = The last question could not be read aloud. { $said }
    .remedy = Run the command of voice.speak by hand to see what it needs.

## The doctor

voice_area = voice
voice_transcribes = "{ $name }" is the transcriber.
voice_records_with = Dictation records with { $program }.
voice_speaks_with = Questions are read aloud by { $program }.
voice_decodes_with = Audio and video are read with { $program }.
voice_only_wav = Without ffmpeg, only WAV recordings can be imported. Install it for other audio, and for video.
