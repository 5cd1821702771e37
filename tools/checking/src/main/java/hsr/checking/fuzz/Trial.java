package hsr.checking.fuzz;

import hsr.checking.scenes.Specimen;
import java.util.Optional;

/** Tries a renderer on a specimen. */
@FunctionalInterface
public interface Trial {
    void run(Specimen specimen) throws Violation;

    default Optional<Violation> violationOn(Specimen specimen) {
        try {
            run(specimen);
            return Optional.empty();
        } catch (Violation violation) {
            return Optional.of(violation);
        }
    }
}
