package hsr.checking.fuzz;

import hsr.harness.IdKind;
import hsr.model.Difference;
import hsr.model.IdImage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Thrown where a renderer breaks a law. */
public final class Violation extends Exception {
    /** The reducer keeps the symptom, so that it does not slip from one fault to another. */
    public enum Symptom {
        WRONG_IMAGE,
        /** An image that would be right if it were read another way. */
        MIX_UP,
        CRASH,
        HANG
    }

    private final Symptom symptom;
    private final String variety;
    private final transient Gravity gravity;
    private final transient @Nullable Evidence evidence;

    /** One with no image to show. The variety tells faults with one symptom apart. */
    Violation(Symptom symptom, String variety, String cause) {
        this(symptom, variety, cause, Gravity.GRAVEST, null);
    }

    Violation(Symptom symptom, String cause, Gravity gravity, Evidence evidence) {
        this(symptom, "", cause, gravity, evidence);
    }

    private Violation(Symptom symptom, String variety, String cause, Gravity gravity, @Nullable Evidence evidence) {
        super(cause, null, false, false);
        this.symptom = symptom;
        this.variety = variety;
        this.gravity = gravity;
        this.evidence = evidence;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    Violation atTiesOnly() {
        return new Violation(symptom, variety, getMessage() + " (all are ties or near ties)", Gravity.TIE, evidence);
    }

    /** Keeping the gravity stops a plain fault from shrinking into what looks like rounding. */
    boolean isLike(Violation other) {
        return symptom == other.symptom
                && variety.equals(other.variety)
                && Gravity.ORDER.compare(gravity, other.gravity) == 0;
    }

    public Symptom symptom() {
        return symptom;
    }

    Gravity gravity() {
        return gravity;
    }

    Optional<Evidence> evidence() {
        return Optional.ofNullable(evidence);
    }

    static void requireEqual(IdImage expected, IdImage actual, String from) throws Violation {
        Difference difference = Difference.between(expected, actual).orElse(null);
        if (difference != null) {
            String cause =
                    difference.samples() + " of " + actual.columns() * actual.rows() + " samples differ from " + from
                            + "; column " + difference.column() + ", row " + difference.row() + " has "
                            + IdKind.TRIANGLE.describe(difference.actual())
                            + " in place of " + IdKind.TRIANGLE.describe(difference.expected());
            throw new Violation(Symptom.WRONG_IMAGE, cause, Gravity.GRAVEST, Evidence.of(expected, actual));
        }
    }
}
