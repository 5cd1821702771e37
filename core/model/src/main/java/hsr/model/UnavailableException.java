package hsr.model;

/** An algorithm cannot run on this machine. The message is the reason, in one line. */
public final class UnavailableException extends RuntimeException {
    public UnavailableException(String reason) {
        super(reason);
    }

    public UnavailableException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
