package hsr.programs.worker;

import java.io.IOException;

/** Bytes that do not follow the protocol. The message says what came. */
final class Garbage extends IOException {
    Garbage(String what) {
        super(what);
    }
}
