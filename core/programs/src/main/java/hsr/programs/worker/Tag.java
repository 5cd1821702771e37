package hsr.programs.worker;

/** The four letters that start each message, and each block of a reply. */
enum Tag {
    /** The greeting. */
    HSRW,
    LOAD,
    VIEW,
    /** Asks hsr's own worker for a verdict. */
    TEST,
    IDS4,
    DEP4,
    DEP8,
    STAT,
    JSON,
    DONE,
    FAIL
}
