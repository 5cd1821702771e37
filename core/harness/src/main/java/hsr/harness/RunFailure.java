package hsr.harness;

import hsr.model.BadInputException;

/** A renderer gave no usable image or trace. The message is the cause in one line, for a user. */
public final class RunFailure extends RuntimeException {
    private final Status status;

    public RunFailure(Status status, String cause) {
        super(cause, null, false, false);
        this.status = status;
    }

    public Status status() {
        return status;
    }

    /** For work of hsr's own. A shortage of memory stays its cause, so that the input is not blamed for that. */
    public BadInputException asRefusal(String work) {
        return new BadInputException(
                work + ": " + getMessage(), status == Status.LIMIT ? new OutOfMemoryError() : this);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
