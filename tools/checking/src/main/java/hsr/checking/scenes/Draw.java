package hsr.checking.scenes;

import hsr.model.BadInputException;
import java.math.BigInteger;

/** A kind and a seed: all that it takes to make a specimen again. */
public record Draw(Kind kind, long seed) {
    /** Reads {@code kind:seed}. */
    public static Draw parse(String text) {
        if (!text.matches("[\\w-]+:-?\\d{1,19}") || new BigInteger(text.split(":", 2)[1]).bitLength() >= Long.SIZE) {
            throw new BadInputException("'" + text + "' is not KIND:SEED");
        }
        String[] parts = text.split(":", 2);
        return new Draw(Kind.named(parts[0]).get(0), Long.parseLong(parts[1]));
    }

    public Specimen specimen() {
        return kind.generate(seed);
    }

    @Override
    public String toString() {
        return kind.label() + " (level " + kind.level() + "), seed " + seed;
    }
}
