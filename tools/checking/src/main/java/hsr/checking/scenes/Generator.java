package hsr.checking.scenes;

import java.util.List;

/** Makes specimens from numbers, the same on every machine. */
public sealed interface Generator permits Kind, LatticePairs {
    String label();

    /** 1 for general position, 2 for crossings and cycles, and 3 for ties and extremes. */
    int level();

    /** Whether rounding to floats would spoil what its scenes are made for. */
    boolean needsDoubles();

    /** One scene, in each of its views. */
    List<Specimen> specimens(long seed);
}
