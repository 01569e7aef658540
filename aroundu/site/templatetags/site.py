from django import template

from aroundu.core import brand

register = template.Library()
register.simple_tag(brand.current, name="current_brand")
