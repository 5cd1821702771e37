package hsr.model.trace;

/** How something in a panel stands. */
public enum Mark {
    PLAIN,
    /** The method is at it. */
    CURRENT,
    /** It is marked, or put off until later. */
    WAITING,
    /** It is finished, or its test succeeded. */
    DONE,
    /** It is ruled out, or its test failed. */
    DROPPED
}
