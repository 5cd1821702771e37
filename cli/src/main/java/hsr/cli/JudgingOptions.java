package hsr.cli;

import hsr.checking.pixels.Allowance;
import hsr.model.BadInputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How another renderer stores its images, and which of its errors may pass. */
final class JudgingOptions {
    @Option(
            names = "--allow",
            paramLabel = "LIST",
            description = "Errors that pass, such as edge=1/256,depth=1e-6,coplanar; also capped, crack=D and none.")
    List<String> allow = new ArrayList<>();

    @Mixin
    ConventionOptions conventions = new ConventionOptions();

    Allowance allowance() {
        Allowance usual = conventions.renderer == null ? Allowance.NONE : conventions.renderer.allowance();
        try {
            return allow.isEmpty() ? usual : usual.with(String.join(",", allow));
        } catch (BadInputException e) {
            throw e.in("--allow");
        }
    }
}
