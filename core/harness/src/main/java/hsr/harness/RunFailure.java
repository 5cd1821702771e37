package hsr.harness;

/** Another program, or a plug-in, gave no usable image or trace. The message is the cause in one line, for a user. */
public final class RunFailure extends RuntimeException {
    /** What went wrong. */
    public enum Kind {
        NOT_STARTED,
        CRASH,
        HANG,
        BAD_OUTPUT
    }

    private final Kind kind;

    public RunFailure(Kind kind, String cause) {
        super(cause, null, false, false);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    public Outcome.Failure failure() {
        return kind == Kind.HANG ? Outcome.Failure.TIMEOUT : Outcome.Failure.ERROR;
    }
}
