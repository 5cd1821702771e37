package hsr.checking.mistakes;

import hsr.harness.IdKind;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.View;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The likely mistake is the one whose imitation gives nearly the same wrong images. */
public final class LikelyMistake {
    /** Of one image's wrong pixels. Nothing else tells against a chance fit, so it is small. */
    private static final double MOST_LEFT_UNEXPLAINED = 0.03;

    private static final int MOST_NAMED = 3;

    private LikelyMistake() {}

    /**
     * The mistake and its remedy, in a few sentences; or the few between which the image cannot decide. Empty if none
     * fits, or if rounding or a missing object would do as well.
     */
    public static Optional<String> in(
            Scene scene, View view, IdImage exactTriangles, IdImage given, IdKind kindOfGiven) {
        Probes probes = Probes.ifTelling(scene, view, exactTriangles, given, kindOfGiven)
                .orElse(null);
        if (probes == null) {
            return Optional.empty();
        }
        if (given.isBlank()) {
            return describe(List.of(Mistake.DRAWS_NOTHING));
        }
        if (probes.lacksAnObject()) {
            return Optional.empty();
        }
        List<Mistake> fitting = fitting(List.of(probes), MOST_LEFT_UNEXPLAINED);
        if (fitting.contains(Mistake.DRAWS_NOTHING)) {
            // So little is drawn that any way to lose faces would fit.
            return Optional.empty();
        }
        return describe(fitting.stream()
                .filter(mistake -> fitting.stream().noneMatch(mistake::includes))
                .toList());
    }

    private static Optional<String> describe(List<Mistake> mistakes) {
        return mistakes.isEmpty() || mistakes.size() > MOST_NAMED
                ? Optional.empty()
                : Optional.of(mistakes.stream()
                        .map(Mistake::sentence)
                        .collect(Collectors.joining(" Or: ", "The renderer's likely mistake: ", "")));
    }

    /** Those that leave at most this share of the images' wrong pixels unexplained, the best first. */
    public static List<Mistake> fitting(List<Probes> images, double share) {
        double wrong = images.stream().mapToDouble(Probes::wrongPixels).sum();
        Map<Mistake, Double> left = new EnumMap<>(Mistake.class);
        return Arrays.stream(Mistake.values())
                .filter(mistake -> wrong > 0
                        && left.computeIfAbsent(mistake, any -> leftBy(mistake, images, share * wrong))
                                <= share * wrong)
                .sorted(Comparator.comparing(left::get))
                .toList();
    }

    /** About how many pixels of the images differ from a mistake's imitation. It stops counting past the limit. */
    public static double leftBy(Mistake mistake, List<Probes> images, double limit) {
        double left = 0;
        for (Probes image : images) {
            left += image.leftBy(mistake, limit - left);
        }
        return left;
    }
}
