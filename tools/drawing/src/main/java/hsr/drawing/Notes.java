package hsr.drawing;

import hsr.drawing.repair.RepairedSurface;
import hsr.drawing.repair.Sheet;
import hsr.io.Text;
import hsr.model.Scene;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** What a user should know of a drawing. */
final class Notes {
    private Notes() {}

    static Optional<String> ofCropping(Scene scene, IntPredicate isCropped) {
        return IntStream.range(0, scene.vertexCount()).anyMatch(isCropped)
                ? Optional.of(
                        "the view crops the model: a part lies outside the picture, or beyond the near or far plane")
                : Optional.empty();
    }

    static Optional<String> ofRounding(RepairedSurface surface) {
        Sheet main = surface.welded().main();
        if (!surface.welded().isGuessed()) {
            return Optional.empty();
        }
        if (surface.flushReach() > 0) {
            return Optional.of(Text.format(
                    "the coordinates are coarse, so nearly parallel faces within %.2g of each other are drawn as flush;"
                            + " export more digits, or give --weld",
                    surface.flushReach()));
        }
        return main.blur() > main.tolerance()
                ? Optional.of(Text.format(
                        "the coordinates are too coarse for the model's size: rounding may part faces by %.2g, but only those"
                                + " within %.2g are welded, to keep thin things; export more digits, or give --weld",
                        main.blur(), main.tolerance()))
                : Optional.empty();
    }
}
