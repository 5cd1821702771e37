package hsr.model;

/** Something that a user gave cannot be used. The message is one line, written for that user. */
public final class BadInputException extends IllegalArgumentException {
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The same fault, with the file or option in which it lies named in front. */
    public BadInputException in(Object place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }
}
