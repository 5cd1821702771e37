package hsr.checking.scenes;

import hsr.model.BadInputException;
import java.math.BigInteger;
import java.util.List;

/** A kind and a seed: all that it takes to make a specimen again. */
public record Draw(Generator kind, long seed) {
    /** Reads {@code kind:seed}. */
    public static Draw parse(String text) {
        if (!text.matches("[\\w-]+:-?\\d{1,19}") || new BigInteger(text.split(":", 2)[1]).bitLength() >= Long.SIZE) {
            throw new BadInputException("'" + text + "' is not KIND:SEED");
        }
        String[] parts = text.split(":", 2);
        return new Draw(
                parts[0].equals(LatticePairs.ALL.label())
                        ? LatticePairs.ALL
                        : Kind.named(parts[0]).get(0),
                Long.parseLong(parts[1]));
    }

    /** Its scene in each of its views. */
    public List<Specimen> specimens() {
        return kind.specimens(seed);
    }

    /** In the first. */
    public Specimen specimen() {
        return specimens().get(0);
    }

    @Override
    public String toString() {
        return kind.label() + " (level " + kind.level() + "), seed " + seed;
    }
}
