"""The bots' lines. Each must fit a speech bubble's three short rows, even with the widest name for {hero}."""

from enum import Enum, auto
from typing import NamedTuple

from game.text.language import _


class Occasion(Enum):
    ASKS = auto()
    NAMES_A_PRICE = auto()
    JOINS = auto()
    REFUSES = auto()
    SNUBS = auto()
    """The bot refuses to help a fighter who has crossed it."""
    BRIBES = auto()
    TAKES_A_BRIBE = auto()
    REFUSES_A_BRIBE = auto()
    PROPOSES = auto()
    GIVES = auto()
    TAKES_A_TRADE = auto()
    REFUSES_A_TRADE = auto()
    CROSSES = auto()
    CROSSES_THE_LEADER = auto()
    AVENGES = auto()
    IS_CROSSED = auto()
    IS_PAID_BACK = auto()
    HEEDS = auto()
    """The bot will go to a room that an ally has pointed at."""
    CANNOT_HEED = auto()


class Voices(NamedTuple):
    """The lines of easy, normal and hard bots for one occasion."""

    kind: tuple[str, ...]
    cheeky: tuple[str, ...]
    dry: tuple[str, ...]


# Allies ask and join for nothing, so those lines never speak of pay.
LINES = {
    Occasion.ASKS: Voices(
        kind=(
            _("Sorry to bother you, but AAARGH!"),
            _("It looked smaller from the door."),
            _("Could someone hold my hand?"),
            _("Help, please! No rush. Some rush."),
        ),
        cheeky=(
            _("Who wants to be my shield? Er, friend?"),
            _("I've got it right where it wants me!"),
            _("Free monster! Bring your own sword."),
            _("Help! I'm too pretty to be lunch!"),
        ),
        dry=(
            _("A vacancy has arisen. In front."),
            _("I am not panicking. I am recruiting."),
            _("Wanted: one hero. Need not be good."),
            _("I have done the sums. Do hurry."),
        ),
    ),
    Occasion.NAMES_A_PRICE: Voices(
        kind=(
            _("A bit more? It's for my nan."),
            _("I hate to ask, but plasters cost money."),
            _("Is this rude? It feels rude."),
            _("Mum says I have to haggle."),
        ),
        cheeky=(
            _("Mates' rates! That's double."),
            _("Screaming costs extra."),
            _("Bravery sold separately."),
            _("There's a call-out fee, you know."),
        ),
        dry=(
            _("The price rises as it chews."),
            _("Do shop around. I'll wait."),
            _("Your panic has been priced in."),
            _("Teeth are billed individually."),
        ),
    ),
    Occasion.JOINS: Voices(
        kind=(
            _("I brought sandwiches!"),
            _("Which end of the sword do I hold?"),
            _("Coming, {hero}! Mind my knees!"),
            _("I'll help! With my eyes shut."),
        ),
        cheeky=(
            _("Right behind you! Well behind."),
            _("You hit it. I'll do the noises."),
            _("Budge up, {hero}. Hero here!"),
            _("For glory! And snacks!"),
        ),
        dry=(
            _("Stand there. Touch nothing."),
            _("Very well. An adult is here."),
            _("Try to look useful, {hero}."),
            _("I shall be taking the credit."),
        ),
    ),
    Occasion.REFUSES: Voices(
        kind=(
            _("So sorry! I'll cheer ever so loudly."),
            _("I would, but I've come over all scared."),
            _("I can't. I'll knit you a bandage!"),
            _("Sorry! I've got a note from Mum."),
        ),
        cheeky=(
            _("Can't. I'm washing my helmet."),
            _("Ooh, is that the time?"),
            _("I'm allergic to being eaten."),
            _("Love to! Won't, though."),
        ),
        dry=(
            _("I shall send flowers."),
            _("No. But do carry on. I'm watching."),
            _("I am backing the monster."),
            _("Your call is important to us."),
        ),
    ),
    Occasion.SNUBS: Voices(
        kind=(
            _("Sorry, I'm still having a little sulk."),
            _("No. You made me do a sad face."),
            _("Not until you say sorry. Sorry."),
        ),
        cheeky=(
            _("Oh, NOW we're friends?"),
            _("Remember me, {hero}? I do."),
            _("Go, monster! Go, monster!"),
            _("Ask the knife in my back."),
        ),
        dry=(_("Ah. How the dice have turned."), _("Let me check my list. Oh dear."), _("Consequences. Have you met?")),
    ),
    Occasion.BRIBES: Voices(
        kind=(
            _("A present! Please don't hurt me."),
            _("It's not a bribe. It's a pre-thank-you."),
            _("Would you mind awfully not?"),
        ),
        cheeky=(
            _("Oops, I dropped this. In your hand."),
            _("Look over there! And keep looking."),
            _("Who fancies a paid nap?"),
        ),
        dry=(
            _("Do nothing. You have a gift for it."),
            _("Your conscience. How much?"),
            _("Consider it a grant for sitting still."),
        ),
    ),
    Occasion.TAKES_A_BRIBE: Voices(
        kind=(
            _("For me? But it's not my birthday!"),
            _("I'll be as quiet as a sock."),
            _("Ooh! Is this what crime feels like?"),
        ),
        cheeky=(
            _("I saw nothing. Lovely, shiny nothing."),
            _("How dare you! Pop it in the bag."),
            _("My morals are on their tea break."),
        ),
        dry=(_("I cannot be bought. Rented, yes."), _("This chat never took place."), _("My principles thank you.")),
    ),
    Occasion.REFUSES_A_BRIBE: Voices(
        kind=(
            _("I mustn't. I'd get hiccups."),
            _("Oh, I couldn't! Nan would find out."),
            _("No, you keep it. Buy a warm scarf."),
        ),
        cheeky=(
            _("I have morals! They cost more."),
            _("That wouldn't bribe a goldfish."),
            _("No thanks. Mischief is its own reward."),
        ),
        dry=(_("How sweet. Pocket money."), _("You seem to have dropped a zero."), _("I prefer you nervous.")),
    ),
    Occasion.PROPOSES: Voices(
        kind=(
            _("Swapsies? Only if you want to!"),
            _("Shall we swap? I've wiped mine."),
            _("Do say if this is a silly idea."),
        ),
        cheeky=(_("One careful owner! Briefly."), _("Psst, {hero}! Bargain!"), _("It fell off the back of a dragon.")),
        dry=(_("Don't read it. Just nod."), _("This benefits us both. Me first."), _("An offer, in small words.")),
    ),
    Occasion.GIVES: Voices(
        kind=(
            _("I saw this and thought of you!"),
            _("For you! Sorry it isn't wrapped."),
            _("Take it. It's only a bit sticky."),
        ),
        cheeky=(_("Happy birthday! Whenever it is."), _("Catch, {hero}!"), _("Here. Name a pet after me.")),
        dry=(_("Take it. You clearly need it."), _("Not kindness. Logistics."), _("Do try not to lose this one.")),
    ),
    Occasion.TAKES_A_TRADE: Voices(
        kind=(
            _("Ooh, lovely! Are you quite sure?"),
            _("I shall call it Gerald."),
            _("Yes please! What did I agree to?"),
        ),
        cheeky=(
            _("Done! No refunds, no take-backs."),
            _("Shake on it! Other hand. That's jam."),
            _("Yoink! I mean, thank you."),
        ),
        dry=(_("Agreed. I shall try not to smirk."), _("A pleasure. Mostly mine."), _("Acceptable. Do not hug me.")),
    ),
    Occasion.REFUSES_A_TRADE: Voices(
        kind=(
            _("It's lovely! It's just not my colour."),
            _("No, sorry. Are we still friends?"),
            _("Sorry, I fear change."),
        ),
        cheeky=(
            _("I wasn't hatched yesterday!"),
            _("I've had better offers from a troll."),
            _("Hmm, let me think. Ha ha! No."),
        ),
        dry=(_("I can count, you know."), _("I shall file that under Comedy."), _("Fascinating. No.")),
    ),
    Occasion.CROSSES: Voices(
        kind=(
            _("Sorry! Sorry! It slipped!"),
            _("Oh no, was that the nasty one?"),
            _("I feel awful, {hero}. Biscuit?"),
            _("This hurts me more. Well, nearly."),
        ),
        cheeky=(
            _("Whoops! Butterfingers!"),
            _("Special delivery for {hero}!"),
            _("A big goblin did it and ran away."),
            _("You looked bored, so I helped."),
        ),
        dry=(
            _("Nothing personal. Just enjoyable."),
            _("A small correction."),
            _("You had a plan. How nice."),
            _("Do hold still, {hero}."),
        ),
    ),
    Occasion.CROSSES_THE_LEADER: Voices(
        kind=(
            _("You're doing so well! Please stop."),
            _("Sorry! We just want to catch up."),
            _("Wait for us, {hero}! Sorry!"),
        ),
        cheeky=(_("Nice lead. Shame if it... oops!"), _("Mind the step, Your Majesty!"), _("Get {hero}, everyone!")),
        dry=(
            _("Lonely at the top? Do come down."),
            _("Congratulations. Here is the bill."),
            _("First place comes with a target."),
        ),
    ),
    Occasion.AVENGES: Voices(
        kind=(
            _("Sorry, but you did start it."),
            _("There. Now can we be friends?"),
            _("That's for earlier! Was it too much?"),
        ),
        cheeky=(_("Remember me, {hero}?"), _("Revenge! Served with chips!"), _("You dropped this. In my back.")),
        dry=(_("Your account is now settled."), _("Returned, with interest."), _("I did say I'd made a note.")),
    ),
    Occasion.IS_CROSSED: Voices(
        kind=(
            _("Ow! I'm sure you didn't mean it."),
            _("Sorry, was I in the way?"),
            _("Oh. And I'd baked you a cake."),
            _("It's fine. It's just dust in my eye."),
        ),
        cheeky=(
            _("Oi! I was using that dignity!"),
            _("Right. No birthday card for you."),
            _("I'm telling your mum!"),
            _("{hero}! I know where you nap!"),
        ),
        dry=(
            _("Noted. In ink."),
            _("How brave. How brief."),
            _("And how do you spell {hero}?"),
            _("I am not cross. I am planning."),
        ),
    ),
    Occasion.IS_PAID_BACK: Voices(
        kind=(_("That's fair. I was horrid."), _("Thank you. I feel better now."), _("Ow! Quits? Please say quits.")),
        cheeky=(_("Oh, you noticed that, did you?"), _("That was AGES ago!"), _("Worth it!")),
        dry=(_("Ah. The receipt."), _("Petty. I approve."), _("I had budgeted for that.")),
    ),
    Occasion.HEEDS: Voices(
        kind=(_("Coming, {hero}!"), _("Ooh, an outing! On my way."), _("I'll bring the sandwiches!")),
        cheeky=(_("On my way. Don't start without me!"), _("Coming! Was going there anyway."), _("Race you there!")),
        dry=(_("I shall attend."), _("On my way. Do try to last."), _("Very well. I go where I am pointed.")),
    ),
    Occasion.CANNOT_HEED: Voices(
        kind=(_("Sorry, {hero}! I can't just now."), _("I would, but I daren't."), _("Oh dear. Not this time.")),
        cheeky=(_("There? Not on your nelly!"), _("Can't. Busy being alive."), _("No can do, {hero}!")),
        dry=(_("I have done the sums. No."), _("Regrettably, I cannot."), _("Not as things stand.")),
    ),
}
