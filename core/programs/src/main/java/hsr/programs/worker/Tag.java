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
    /** The same, with any arrays by name. */
    CALN,
    /** Gives it memory to share. */
    SHAR,
    IDS4,
    DEP4,
    DEP8,
    STAT,
    JSON,
    TEXT,
    NPY1,
    /** An array whose values are in the shared memory. */
    NPYS,
    PNG1,
    DONE,
    FAIL
}
