package hsr.programs.worker;

/** The four letters that start each message, and each block of a reply. */
enum Tag {
    /** The greeting. */
    HSRW,
    LOAD,
    VIEW,
    /** Asks hsr's own worker for a verdict. */
    TEST,
    /** Tells it which of its scenes later requests mean. */
    SLOT,
    /** Asks it to run a command. */
    CALL,
    IDS4,
    DEP4,
    DEP8,
    STAT,
    JSON,
    TEXT,
    NPY1,
    PNG1,
    DONE,
    FAIL
}
