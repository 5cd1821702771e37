package hsr.io;

/** How an array holds real numbers. Floats are the doubles, rounded. */
public enum Precision {
    FLOAT64("<f8"),
    FLOAT32("<f4");

    final String type;

    Precision(String type) {
        this.type = type;
    }
}
