package hsr.grading;

import hsr.grading.pack.Skill;
import hsr.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * The result for one skill.
 *
 * @param scenes 0 for a skill that is not claimed
 * @param fault null unless it failed
 */
public record Mark(
        Skill skill, int scenes, int scenesRight, @Nullable Fault fault) {
    /**
     * Why a skill failed.
     *
     * @param smallest the answer to the failed scene with the fewest triangles
     * @param likelyMistake in a sentence or two
     * @param isExplained false if the likely mistake is only a guess
     * @param followsFrom another failed skill, whose mistake explains this one's images too
     */
    public record Fault(
            Answer smallest,
            String likelyMistake,
            boolean isExplained,
            @Nullable Skill followsFrom) {}

    public boolean isClaimed() {
        return scenes > 0;
    }

    /** {@code passed}, {@code failed} or {@code not claimed}. */
    public String status() {
        return !isClaimed() ? "not claimed" : fault == null ? "passed" : "failed";
    }

    public String score() {
        return scenesRight + " of " + Text.count(scenes, "scene") + " right";
    }
}
