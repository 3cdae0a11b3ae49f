"""Common entries of two or three words, which must not be split or taken for a heading."""

from words.entries import key_of

_PHRASES = """
a bit, a few, a little, a lot, after all, all ready, all right, all together, any more, as well,
at least, each other, even though, every day, excuse me, good morning, good night, in fact,
in front, in spite of, instead of, next door, no one, of course, one another, thank you,
upside down,
air conditioner, alarm clock, apple pie, baby sitter, best friend, bus driver, bus stop, candy cane,
car wash, cell phone, chewing gum, comic book, cotton candy, credit card, dining room, fairy tale,
field trip, fire drill, fire engine, fire station, fire truck, first aid, french fries, front door,
full moon, gas station, grocery store, guinea pig, hard drive, high chair, high school,
home run, hot chocolate, hot dog, ice cream, ice cube, ice skate, jelly bean, jump rope,
life cycle, life jacket, light bulb, living room, lunch box, middle school, north pole,
orange juice, outer space, paper clip, parking lot, peanut butter, pen pal, pencil case,
ping pong, polar bear, police car, police officer, post office, prime minister, rain forest,
real estate, report card, rock star, rocking chair, roller coaster, roller skate, school bus,
sea horse, sea lion, sea turtle, seat belt, sleeping bag, solar system, south pole, spelling bee,
stop sign, sweet potato, swimming pool, teddy bear, tennis ball, tooth fairy, traffic light,
tree house, video game, washing machine, water cycle, water bottle, food chain, coral reef,
Christmas Eve, Christmas tree, Father's Day, Fourth of July, Labor Day, Memorial Day, Mother's Day,
New Year, New Year's Day, New Year's Eve, Santa Claus, Valentine's Day, Veterans Day, Earth Day,
Atlantic Ocean, Great Britain, Indian Ocean, Milky Way, New Hampshire, New Jersey, New Mexico,
New York, New Zealand, North America, North Carolina, North Dakota, Pacific Ocean, Rhode Island,
South Africa, South America, South Carolina, South Dakota, United Kingdom, United States,
West Virginia, White House
"""
_BY_KEY = {key_of(phrase): phrase.strip() for phrase in _PHRASES.split(",")}


def usual_form(text: str) -> str:
    """Return a known phrase with its usual capitals, or "" for any other text."""
    return _BY_KEY.get(key_of(text), "")
