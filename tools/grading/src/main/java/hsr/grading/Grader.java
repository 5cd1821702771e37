package hsr.grading;

import hsr.grading.pack.Pack;
import hsr.grading.pack.Skill;
import hsr.model.Job;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs renderers through a pack. */
public final class Grader {
    private final Pack pack;
    private final Pack alwaysCulled;

    public Grader(Pack pack) {
        this.pack = pack;
        alwaysCulled = pack.alwaysCulled();
    }

    /** Several skills are tried at once, as the job's threads allow. The listener hears of each as it starts. */
    public List<Scorecard> grade(List<Examinee> examinees, Job job, BiConsumer<Examinee, Skill> starting) {
        List<Examinee.Culls> culls = examinees.stream().map(Examinee::culls).toList();
        List<Map<Skill, List<Answer>>> answers = Stream.<Map<Skill, List<Answer>>>generate(ConcurrentHashMap::new)
                .limit(examinees.size())
                .toList();
        List<Skill> skills = List.of(Skill.values());
        job.inParallel(skills.size() * examinees.size(), () -> task -> {
            int who = task % examinees.size();
            Skill skill = skills.get(task / examinees.size());
            if ((skill != Skill.CULLING || culls.get(who) != Examinee.Culls.NEVER)
                    && (skill != Skill.DEPTH_RANGES || examinees.get(who).takesAnyRange())) {
                starting.accept(examinees.get(who), skill);
                answers.get(who)
                        .put(
                                skill,
                                examinees
                                        .get(who)
                                        .answer((culls.get(who) == Examinee.Culls.ALWAYS ? alwaysCulled : pack)
                                                .exercisesOf(skill)));
            }
        });
        return IntStream.range(0, examinees.size())
                .mapToObj(who -> {
                    Marker marker = new Marker(answers.get(who));
                    return new Scorecard(
                            examinees.get(who).name(),
                            skills.stream()
                                    .map(skill -> marker.mark(
                                            skill, pack.exercisesOf(skill).size()))
                                    .toList());
                })
                .toList();
    }
}
