package hsr.checking.pixels;

import hsr.model.Labels;

/** Why a sample is wrong, from the mildest cause to the worst. */
public enum Cause {
    EDGE("on an edge"),
    DEPTH("a near tie in depth"),
    COPLANAR("a coplanar tie"),
    CRACK("a crack"),
    CLIPPING("clipping"),
    WRONG("plainly wrong");

    private final String meaning;

    Cause(String meaning) {
        this.meaning = meaning;
    }

    public String label() {
        return Labels.of(this);
    }

    public String meaning() {
        return meaning;
    }
}
